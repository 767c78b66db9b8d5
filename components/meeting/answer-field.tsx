import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useDraftKey } from "@/components/discussion/draft-key";
import { call, type CallFailure } from "@/components/ui/call";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { FailureText } from "@/components/ui/failure";
import { toast } from "@/components/ui/toast";

const PAUSE_MS = 800;

/** Saves as the note-taker types and when they step on, so that nothing is left to do after the meeting. */
export function AnswerField({ questionId, answer }: { questionId: string; answer: string }) {
  const t = useTranslations("meeting");
  const draftKey = useDraftKey(`meeting-answer-${questionId}`);
  // Undefined while it shows the saved answer, which someone else may be typing.
  const [typed, setTyped] = useState<{ body: string; previous: string }>();
  const [failure, setFailure] = useState<CallFailure>();
  const sent = useRef({ body: undefined as string | undefined, done: Promise.resolve() });
  const lastSaved = useRef<string>(undefined);

  const save = useEffectEvent(() => {
    if (!typed || typed.body === sent.current.body) return;
    const done = sent.current.done.then(async () => {
      const previous = lastSaved.current ?? typed.previous;
      const { failure } = await call("question.answer", {
        id: questionId,
        body: typed.body,
        previous,
        withName: true,
      });
      if (!failure) lastSaved.current = typed.body;
      setFailure(failure);
      if (failure) {
        sent.current.body = undefined;
        toast({ failure });
      } else if (draftKey && readDraft(draftKey) === typed.body) {
        keepDraft(draftKey, "");
      }
    });
    sent.current = { body: typed.body, done };
  });

  const restoreDraft = useEffectEvent(() => {
    const body = draftKey && !typed && readDraft<string>(draftKey);
    if (body) setTyped({ body, previous: "" });
  });

  useEffect(() => queueMicrotask(() => restoreDraft()), [draftKey]);
  useEffect(() => () => save(), []);

  // A new failure runs this again, which is the retry.
  useEffect(() => {
    const timer = setTimeout(() => save(), failure ? PAUSE_MS * 5 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, failure]);

  function type(body: string) {
    if (draftKey) keepDraft(draftKey, body);
    setTyped({ body, previous: typed?.previous ?? answer });
  }

  const isSaved = typed?.body.trim() === answer;
  return (
    <div className="grid gap-1.5">
      <div className="flex justify-between gap-4 text-sm">
        <label htmlFor="answer" className="font-medium">
          {t("answer")}
        </label>
        <span role="status" className={failure ? "text-danger" : "text-faint"}>
          {failure ? <FailureText failure={failure} /> : typed && t(isSaved ? "saved" : "saving")}
        </span>
      </div>
      <textarea
        id="answer"
        rows={3}
        value={typed?.body ?? answer}
        onChange={({ target }) => type(target.value)}
        className="control field-sizing-content min-h-28 text-xl"
      />
    </div>
  );
}
