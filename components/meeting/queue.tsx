import { useTranslations } from "next-intl";
import { Icon } from "@/components/ui/icon";
import { idAt } from "@/lib/core/meeting/queue";
import { showMath, withPlainMath } from "@/lib/core/plain-math";
import { excerpt } from "@/lib/core/text";
import type { Question } from "./types";
import type { Meeting } from "./use-meeting";

export const lineOf = ({ body }: Pick<Question, "body">) => excerpt(withPlainMath(body), 100);

function Standing({ question: { answer, isLeftOpen, seconds } }: { question: Question }) {
  const t = useTranslations("meeting");
  if (answer)
    return (
      <span role="img" aria-label={t("answered")}>
        <Icon name="check" className="text-accent" />
      </span>
    );
  return (
    <span className="shrink-0 text-sm text-faint tabular-nums">
      {isLeftOpen ? t("open") : seconds > 0 && `+${seconds}`}
    </span>
  );
}

/** Tells an asker, for as long as they care to look, that their questions arrived and how each stands. */
export function OwnQuestions({ questions }: { questions: Question[] }) {
  const t = useTranslations("meeting");
  // An imported question can be edited too, and is nobody's.
  const own = questions.filter(
    ({ canEdit, author, anonymous, isAloud }) => canEdit && (author || anonymous) && !isAloud,
  );
  return (
    <div aria-live="polite">
      {own.length > 0 && (
        <section className="mt-4 text-sm">
          <h2 className="labelled font-medium text-accent">
            <Icon name="check" />
            {t("youAsked")}
          </h2>
          <ul className="divide-y">
            {own
              .sort((one, other) => other.createdAt.localeCompare(one.createdAt))
              .map((question) => (
                <li key={question.id} className="flex items-center gap-2 py-2.5">
                  <span className="line-clamp-2 flex-1">{lineOf(question)}</span>
                  <Standing question={question} />
                </li>
              ))}
          </ul>
        </section>
      )}
    </div>
  );
}

/** The agenda: what has come up, in grey, and then what waits. */
export function Queue({ meeting: { items, cameUp, place, goTo } }: { meeting: Meeting }) {
  const t = useTranslations();
  return (
    <ol aria-label={t("meeting.agenda")} className="-mx-3">
      {items.map((item) => (
        <li key={item.id}>
          <button
            aria-current={item.id === idAt(place) && "step"}
            data-past={cameUp.includes(item.id) || undefined}
            onClick={() => goTo(item)}
            className="queue-item"
          >
            <span
              lang={item.talk.language ?? undefined}
              className={`line-clamp-2 flex-1 ${item.question ? "text-sm" : "font-semibold"}`}
            >
              {item.question ? lineOf(item.question) : (showMath(item.talk.title) ?? t("common.untitled"))}
            </span>
            {item.question && <Standing question={item.question} />}
          </button>
        </li>
      ))}
    </ol>
  );
}
