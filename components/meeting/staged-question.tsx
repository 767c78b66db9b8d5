import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { Place } from "@/components/discussion/context";
import { QuestionContext } from "@/components/discussion/question-context";
import { ReplyComposer, useReplying } from "@/components/discussion/reply";
import { SecondButton } from "@/components/discussion/second-button";
import { LiveField } from "@/components/editor/live-field";
import { act } from "@/components/live/act";
import { Avatar } from "@/components/ui/avatar";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Prose } from "@/components/ui/prose";
import { onSheet } from "@/lib/core/meeting/place";
import { scaledFor } from "./card";
import type { Question } from "./types";
import type { Meeting } from "./use-meeting";

/** What a name and the space round a reply take up, in characters. */
const LINE = 40;

const lengthOf = ({ body, answer, comments }: Question) =>
  body.length * 1.6 +
  (answer ? answer.length + LINE : 0) +
  comments.reduce((sum, reply) => sum + reply.body.length + LINE, 0);

function Replies({ question }: { question: Question }) {
  const t = useTranslations("discussion");
  const { language } = use(Place);
  return (
    <ul className="mt-[0.8em] grid gap-[0.6em] border-l-3 pl-[0.7em] text-[0.72em] *:min-w-0 empty:hidden">
      {question.comments.map(({ id, bodyHtml, author, anonymous }) => (
        <li key={id}>
          <p className="flex items-center gap-[0.4em] text-[0.85em] font-medium text-soft">
            {author && <Avatar person={author} className="text-[1.5em]" />}
            {anonymous ? t("anonymousAsker") : author?.name}
          </p>
          <Prose html={bodyHtml} lang={language} />
        </li>
      ))}
    </ul>
  );
}

interface StagedQuestionProps {
  meeting: Meeting;
  question: Question;
  /** Whether the page beside it shows what it is about. */
  isBesideMark: boolean;
  onNext(): void;
}

export function StagedQuestion({ meeting, question, isBesideMark, onNext }: StagedQuestionProps) {
  const t = useTranslations();
  const { canWrite, language } = use(Place);
  const { id, answerHtml, isLeftOpen } = question;
  // Whoever records one answer is likely to record the next. Only one who turned to it themselves gets the caret there.
  const [scribeSince, setScribeSince] = useState<string>();
  const isScribe = scribeSince !== undefined;
  const reply = useReplying(id);
  const slides = meeting.talk?.sheets.find(({ kind }) => kind === "slides");

  const byline = [
    question.isAloud
      ? t("discussion.askedAloud")
      : question.anonymous
        ? t("discussion.anonymous")
        : question.author?.name,
    question.seconds > 0 && t("meeting.seconded", { count: question.seconds }),
    isLeftOpen && t("discussion.leftOpen"),
  ];

  async function leaveOpen() {
    if (!isLeftOpen && meeting.isLeader) onNext();
    await act("question.leaveOpen", { id, discussed: !isLeftOpen });
  }

  return (
    <section
      aria-label={t("meeting.question")}
      tabIndex={0}
      style={scaledFor(lengthOf(question))}
      {...meeting.holdWhileTyping("questionId")}
      className="card"
    >
      <div className="my-auto min-w-0 flex-1">
        <div aria-live="polite">
          <div className="text-[0.75em]">
            <QuestionContext {...question} {...(isBesideMark && { mark: null, quote: null })} />
          </div>
          <Prose html={question.bodyHtml} lang={language} className="font-medium" />
          <p className="mt-[0.5em] flex items-center gap-[0.4em] text-[max(0.62em,0.875rem)] text-soft">
            {question.author && <Avatar person={question.author} className="text-[1.5em]" />}
            {byline.filter(Boolean).join(" · ")}
          </p>
        </div>
        <Replies question={question} />
        {canWrite && isScribe ? (
          <div className="mt-[0.8em] text-[max(0.6em,1rem)]">
            <LiveField
              textKey={`answer:${id}`}
              label={t("meeting.answer")}
              known={question.answer ?? ""}
              autoFocus={meeting.isLeader || scribeSince === id}
              className="min-h-24 text-[1em]"
            />
          </div>
        ) : (
          answerHtml && (
            <div className="mt-[0.8em] rounded-xl bg-accent-wash px-[0.8em] py-[0.6em] text-[0.8em]">
              <p className="flex items-center gap-1 text-[0.8em] font-medium text-accent">
                <Icon name="check" />
                {t("discussion.answer")}
              </p>
              <Prose html={answerHtml} lang={language} />
            </div>
          )
        )}
        {canWrite && (
          <div className="mt-3 text-base">
            <div className="byline">
              <SecondButton key={id} question={question} />
              <Button look="quiet" onClick={reply.open}>
                {t("discussion.reply")}
              </Button>
              <Button
                look="quiet"
                aria-pressed={isScribe}
                onClick={() => setScribeSince(isScribe ? undefined : id)}
              >
                {t("discussion.recordAnswer")}
              </Button>
              {!answerHtml && (
                <Button look="quiet" aria-pressed={isLeftOpen} onClick={leaveOpen}>
                  {t("meeting.leaveOpen")}
                </Button>
              )}
              {slides && meeting.isLeader && (
                <Button
                  look="quiet"
                  onClick={() => meeting.go(onSheet({ ...meeting.place, questionId: null }, slides.id))}
                >
                  {t("meeting.backToSlides")}
                </Button>
              )}
            </div>
            <ReplyComposer key={id} question={question} reply={reply} />
          </div>
        )}
      </div>
    </section>
  );
}
