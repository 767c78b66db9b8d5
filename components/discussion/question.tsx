import { useTranslations } from "next-intl";
import { use } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Icon } from "@/components/ui/icon";
import { Prose } from "@/components/ui/prose";
import { Composer } from "./composer";
import { Place } from "./context";
import { QuestionContext } from "./question-context";
import { Remark } from "./remark";
import { ReplyComposer, useReplying } from "./reply";
import { SecondButton } from "./second-button";
import type { ShownQuestion } from "./shown";
import { useSource } from "./source";

/** A question under what it is about. */
export function Question({ question }: { question: ShownQuestion }) {
  return (
    <li id={question.id}>
      <QuestionContext {...question} pdfUrl={use(Place).pdfUrl} />
      <Thread question={question} />
    </li>
  );
}

/** A question with its answer and replies. A comment in a paper's margin has only replies. */
export function Thread({ question }: { question: ShownQuestion }) {
  const t = useTranslations("discussion");
  const common = useTranslations("common");
  const { canWrite, language } = use(Place);
  const { id, isComment, answerHtml, answerer, comments } = question;
  const reply = useReplying(id);
  const answer = useSource(({ questions }) => questions.find((other) => other.id === id)?.answer);

  return (
    <>
      <Remark
        kind="question"
        remark={question}
        nameless={question.isAloud ? t("askedAloud") : question.anonymous && t("anonymous")}
        item={
          canWrite &&
          answerHtml && (
            <Button look="item" onClick={answer.open}>
              {t("editAnswer")}
            </Button>
          )
        }
      >
        {question.isLeftOpen && <span className="font-medium text-soft">{t("leftOpen")}</span>}
        {!isComment && <SecondButton question={question} />}
        {canWrite && (
          <>
            <Button look="quiet" onClick={reply.open}>
              {t("reply")}
            </Button>
            {!isComment && !answerHtml && (
              <Button look="quiet" onClick={answer.open}>
                {t("recordAnswer")}
              </Button>
            )}
          </>
        )}
      </Remark>

      {answer.source !== undefined ? (
        <Composer
          name={`answer-${id}`}
          label={t("answer")}
          submitLabel={common("save")}
          original={answer.source}
          send={({ body }) => call("question.answer", { id, body, previous: answer.source })}
          opening={answer}
        />
      ) : (
        answerHtml && (
          <div className="mt-2 rounded-lg bg-accent-wash px-3.5 py-2.5">
            <div className="mb-0.5 flex items-center gap-1 text-sm font-medium text-accent">
              <Icon name="check" />
              {[t("answer"), answerer].filter(Boolean).join(" · ")}
            </div>
            <Prose html={answerHtml} lang={language} />
          </div>
        )
      )}

      <div className="mt-3 border-l pl-4 empty:hidden">
        {comments.length > 0 && (
          <ul className="grid gap-3 *:min-w-0">
            {comments.map((comment) => (
              <li key={comment.id} id={comment.id}>
                <Remark
                  kind="comment"
                  remark={comment}
                  nameless={comment.anonymous && t("anonymousAsker")}
                  item={
                    canWrite &&
                    !answerHtml &&
                    !isComment && (
                      <ActionButton
                        look="item"
                        action={{ operation: "comment.promote", input: { id: comment.id } }}
                      >
                        {t("promote")}
                      </ActionButton>
                    )
                  }
                />
              </li>
            ))}
          </ul>
        )}
        {canWrite && <ReplyComposer question={question} reply={reply} />}
      </div>
    </>
  );
}
