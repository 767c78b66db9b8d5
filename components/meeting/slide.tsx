import { useTranslations } from "next-intl";
import { use } from "react";
import { Composer } from "@/components/discussion/composer";
import { Place } from "@/components/discussion/context";
import { QuestionContext } from "@/components/discussion/question-context";
import { call } from "@/components/ui/call";
import { Prose } from "@/components/ui/prose";
import { showMath } from "@/lib/core/plain-math";
import type { AgendaQuestion, AgendaTalk } from "./agenda";
import { AnswerField } from "./answer-field";

/** Beyond this many characters, a title at full size would push the takeaways off a projector. */
const LONG_TITLE = 90;

/** What the room looks at: a talk's title, or one of its questions, with the note-taker's fields below. */
export function Slide({ talk, question }: { talk: AgendaTalk; question?: AgendaQuestion }) {
  const t = useTranslations();
  const { canWrite } = use(Place);
  const title = talk.title ?? t("common.untitled");
  const byline = question && [
    question.anonymous ? t("discussion.anonymous") : question.asker,
    question.seconds > 0 && t("meeting.seconded", { count: question.seconds }),
  ];

  return (
    <div className="flex min-w-0 flex-1 flex-col justify-between gap-10">
      <div aria-live="polite" lang={talk.language ?? undefined} className="my-auto text-2xl lg:text-4xl">
        <h1
          className={
            question
              ? "mb-5 truncate text-lg text-faint"
              : `leading-tight font-semibold tracking-tight ${title.length > LONG_TITLE ? "text-2xl lg:text-4xl" : "text-3xl lg:text-5xl"}`
          }
        >
          {showMath(title)}
        </h1>
        {question && (
          <>
            <QuestionContext pointer={question.pointer} quote={question.quote} pdfUrl={talk.pdfUrl} />
            <Prose html={question.bodyHtml} className="leading-snug! font-medium" />
          </>
        )}
        <p className="mt-5 text-xl text-soft">
          {byline ? byline.filter(Boolean).join(" · ") : talk.presenters}
        </p>
      </div>

      <div className="grid items-start gap-x-8 gap-y-6 *:min-w-0 lg:grid-cols-2">
        {question &&
          (canWrite ? (
            <AnswerField key={question.id} questionId={question.id} answer={question.answer ?? ""} />
          ) : (
            <Prose html={question.answerHtml ?? ""} className="text-xl" />
          ))}
        <div>
          <h2 className="text-sm font-medium">{t("discussion.takeaways")}</h2>
          <ul className="mt-1.5 list-disc pl-5 text-lg marker:text-accent empty:hidden">
            {talk.takeaways.map(({ id, bodyHtml }) => (
              <li key={id}>
                <Prose html={bodyHtml} lang={talk.language} />
              </li>
            ))}
          </ul>
          {canWrite && (
            <Composer
              key={talk.id}
              name={`takeaway-${talk.id}`}
              label={t("discussion.takeaway")}
              submitLabel={t("discussion.add")}
              sendsOnEnter
              send={(remark) => call("takeaway.add", { ...remark, noteId: talk.id })}
            />
          )}
        </div>
      </div>
    </div>
  );
}
