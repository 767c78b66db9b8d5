import { useTranslations } from "next-intl";
import { Presenters } from "@/components/notes/presenters";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Rows } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { Day } from "@/components/ui/time";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { OpenQuestion } from "@/lib/server/discussion/questions";
import { QuestionContext } from "./question-context";

/** Questions from many notes, gathered under each. */
export function OpenQuestions({ questions, canReply }: { questions: OpenQuestion[]; canReply: boolean }) {
  const t = useTranslations();
  const notes = new Map(questions.map(({ note }) => [note.id, note]));
  return (
    <Rows className="*:py-5">
      {[...notes.values()].map((note) => (
        <li key={note.id} className="dated-row">
          <span>
            {note.session ? <Day date={note.session.date} /> : t("notes.kind", { kind: note.kind })}
          </span>
          <div className="min-w-0">
            <Link href={note.url} lang={note.language ?? undefined} className="row-title text-sm text-soft">
              {showMath(note.title) ?? t("common.untitled")}
            </Link>
            {questions
              .filter((question) => question.note.id === note.id)
              .toReversed()
              .map(
                ({
                  id,
                  bodyHtml,
                  pointer,
                  quote,
                  author,
                  anonymous,
                  isAloud,
                  isLeftOpen,
                  seconds,
                  comments,
                }) => (
                  <div key={id} className="mt-3">
                    <QuestionContext pointer={pointer} quote={quote} />
                    <Prose html={bodyHtml} lang={note.language} />
                    <div className="byline">
                      {author && <Presenters people={[author]} />}
                      {anonymous && <span>{t("discussion.anonymous")}</span>}
                      {isAloud && <span>{t("discussion.askedAloud")}</span>}
                      {isLeftOpen && <span>{t("discussion.leftOpen")}</span>}
                      {seconds > 0 && <span>{t("discussion.secondCount", { count: seconds })}</span>}
                      {(canReply || comments.length > 0) && (
                        <ButtonLink look="quiet" href={paths.remark(note.id, id)} className="text-accent">
                          {comments.length
                            ? t("notes.commentCount", { count: comments.length })
                            : t("discussion.reply")}
                        </ButtonLink>
                      )}
                    </div>
                  </div>
                ),
              )}
          </div>
        </li>
      ))}
    </Rows>
  );
}
