import { useTranslations } from "next-intl";
import { use, useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { Icon } from "@/components/ui/icon";
import { anchors } from "@/lib/core/paths";
import { excerpt } from "@/lib/core/text";
import { Composer } from "./composer";
import { Place } from "./context";
import { draftNames, useDraft, useDraftKey } from "./draft-key";
import { QuestionContext } from "./question-context";

/** The text that is selected inside an element. */
function useSelectionIn(elementId: string) {
  const [selected, setSelected] = useState("");
  useEffect(() => {
    function look() {
      const selection = getSelection();
      const isInside = document.getElementById(elementId)?.contains(selection?.anchorNode ?? null);
      setSelected(isInside ? excerpt(String(selection), 1000) : "");
    }
    document.addEventListener("selectionchange", look);
    return () => document.removeEventListener("selectionchange", look);
  }, [elementId]);
  return selected;
}

export function Ask() {
  const t = useTranslations("discussion");
  const { noteId } = use(Place);
  const name = draftNames.ask(noteId);
  const selected = useSelectionIn(anchors.summary(noteId));
  const [quote, setQuote] = useDraft<string>(`${name}:quote`);
  const [pointer = "", setPointer] = useDraft<string>(`${name}:pointer`);
  const anonymousBox = useRef<HTMLInputElement>(null);

  // A draft that comes back after a reload must not come back with a name on it.
  const anonymousKey = useDraftKey(`${name}:anonymous`);
  useEffect(() => {
    const box = anonymousBox.current;
    if (!box || !anonymousKey) return;
    box.checked ||= Boolean(readDraft(anonymousKey));
    keepDraft(anonymousKey, box.checked);
  }, [anonymousKey]);

  function quoteSelection() {
    setQuote(selected);
    getSelection()?.empty();
    document.getElementById(name)?.focus();
  }

  async function send(remark: { id: string; body: string }, form: FormData) {
    const outcome = await call("question.ask", {
      ...remark,
      noteId,
      quote,
      pointer,
      anonymous: form.has("anonymous"),
    });
    if (outcome.failure) return outcome;
    setQuote(undefined);
    setPointer(undefined);
    return outcome;
  }

  return (
    <>
      {selected && (
        <Button
          look="primary"
          onPointerDown={(event) => event.preventDefault()}
          onClick={quoteSelection}
          className="fixed bottom-[calc(var(--foot)+1.5rem)] left-1/2 z-30 -translate-x-1/2 shadow-lg"
        >
          {t("askAboutSelection")}
        </Button>
      )}
      {quote && (
        <div className="mt-4 flex items-start justify-between gap-3">
          <QuestionContext pointer={null} quote={quote} />
          <Button look="quiet" aria-label={t("removeQuote")} onClick={() => setQuote(undefined)}>
            <Icon name="close" />
          </Button>
        </div>
      )}
      <Composer
        name={name}
        label={t("question")}
        placeholder={t("askPlaceholder")}
        submitLabel={t("ask")}
        send={send}
      >
        <input
          value={pointer}
          onChange={({ target }) => setPointer(target.value)}
          aria-label={t("pointer")}
          placeholder={t("pointerPlaceholder")}
          maxLength={100}
          className="control w-32 sm:text-sm"
        />
        <label className="flex min-h-11 items-center gap-2 text-sm text-soft">
          <input
            ref={anonymousBox}
            type="checkbox"
            name="anonymous"
            onChange={({ target }) => anonymousKey && keepDraft(anonymousKey, target.checked)}
            className="size-4"
          />
          {t("withoutName")}
        </label>
      </Composer>
    </>
  );
}
