import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { lazy, startTransition, Suspense, useEffect, useOptimistic, useRef, useState } from "react";
import type { FormEvent, KeyboardEvent, ReactNode } from "react";
import { catchUp } from "@/components/live/channel";
import { Button } from "@/components/ui/button";
import type { CallFailure, Outcome } from "@/components/ui/call";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { FailureCallout } from "@/components/ui/failure";
import { isComposing, isShortcut } from "@/components/ui/keys";
import { toast } from "@/components/ui/toast";
import { useAttempts } from "./attempts";
import { useDraftKey, type Opening } from "./draft-key";
import { focusAround } from "./focus-around";

// Without a network, typing goes on with no picker.
const MentionPicker = lazy(() => import("./mention-picker").catch(() => ({ default: () => <></> })));

interface ComposerProps {
  /** Names the draft, and is the text area's id. */
  name: string;
  label: string;
  submitLabel: string;
  placeholder?: string;
  /** The text that is being edited. It may then be sent empty. */
  original?: string;
  /** For one-liners. Otherwise it takes Ctrl or ⌘ with Enter. */
  sendsOnEnter?: boolean;
  /** Each line is sent by itself, so that what could not be sent stays apart from what is typed next. */
  isOnePerLine?: boolean;
  /** The field and its button share a line. */
  isOneLine?: boolean;
  /** `id` stays the same while the text does, so that a retry posts once. */
  send(remark: { id: string; body: string }, form: FormData): Promise<Outcome<unknown>>;
  /** Given for a composer that was opened by a button: it takes the focus, and closes when done. */
  opening?: Opening;
  /** Further fields. */
  children?: ReactNode;
}

/** Where remarks are typed. What is sent shows at once, and returns to the field if the server does not take it. */
export function Composer({
  name,
  label,
  submitLabel,
  placeholder,
  original,
  sendsOnEnter,
  isOnePerLine,
  isOneLine,
  send,
  opening,
  children,
}: ComposerProps) {
  const t = useTranslations();
  const draftKey = useDraftKey(name);
  const keep = (text: string) => draftKey && keepDraft(draftKey, text);
  const field = useRef<HTMLTextAreaElement>(null);
  const attempts = useAttempts(draftKey);
  const [sending, showSending] = useOptimistic<string[]>([]);
  const [failure, setFailure] = useState<CallFailure>();
  const [mention, setMention] = useState<string>();

  useEffect(() => {
    const input = field.current;
    if (!draftKey || !input) return;
    const draft = readDraft<string>(draftKey);
    if (input.value === input.defaultValue) input.value = draft ?? input.value;
    else if (input.value !== draft) {
      // Typing began before the draft could be found.
      if (draft) input.setRangeText(`${draft}\n\n`, 0, 0);
      keepDraft(draftKey, input.value);
    }
  }, [draftKey]);

  // A link to the field puts the caret in it. The browser does that only for a page that it loads itself.
  useEffect(() => {
    if (location.hash === `#${name}`) field.current?.focus();
  }, [name]);

  function noteCaret({ value, selectionStart }: HTMLTextAreaElement) {
    setMention(/(?:^|[^\p{Script=Latin}\d_.])[@＠](\S{0,20})$/u.exec(value.slice(0, selectionStart))?.[1]);
  }

  function noteTyping(input: HTMLTextAreaElement) {
    keep(input.value);
    noteCaret(input);
  }

  function close() {
    focusAround(field.current?.form);
    opening?.close();
  }

  function completeMention(person: string) {
    const input = field.current;
    if (!input || mention === undefined) return;
    input.setRangeText(`${person} `, input.selectionStart - mention.length, input.selectionStart, "end");
    input.focus();
    noteTyping(input);
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const input = field.current;
    const body = input?.value.trim() ?? "";
    if (!input || (!body && (!original || sending.length))) return;
    const waiting = isOnePerLine ? body.split(/\s*\n\s*/) : [body];
    const form = new FormData(event.currentTarget);
    input.value = "";
    setMention(undefined);

    startTransition(async () => {
      showSending([...sending, body]);
      let failure: CallFailure | undefined;
      for (const body of [...waiting]) {
        ({ failure } = await attempts.send(body, (id) => send({ id, body }, form)));
        if (failure) break;
        waiting.shift();
      }
      if (failure && isOnePerLine) input.value = [...waiting, input.value].join("\n");
      else if (failure) input.value = [body, input.value].filter(Boolean).join("\n\n");
      keep(input.value);
      setFailure(failure);
      if (failure) return;
      await catchUp();
      if (opening && !input.value) close();
    });
  }

  function pressKey({ nativeEvent: event, currentTarget: form }: KeyboardEvent<HTMLFormElement>) {
    if (event.key === "Escape") setMention(undefined);
    if (event.key !== "Enter" || isComposing(event)) return;
    const isPlain = event.target === field.current && !event.shiftKey;
    const offered = mention && form.querySelector<HTMLElement>(".mentions button");
    if (isShortcut(event, "Enter") || (isPlain && sendsOnEnter && !offered)) form.requestSubmit();
    else if (isPlain && offered) offered.click();
    else return;
    event.preventDefault();
  }

  function bringBack(words: string) {
    // It may have been opened again, and typed in, since.
    const input = document.getElementById(name) as HTMLTextAreaElement | null;
    const text = input && input.value !== input.defaultValue ? `${words}\n\n${input.value}` : words;
    if (input) input.value = text;
    keep(text);
    opening?.open();
  }

  function cancel() {
    const words = field.current?.value ?? "";
    keep("");
    close();
    if (words.trim() && words !== original)
      toast({ text: t("discussion.discarded"), undo: () => bringBack(words) });
  }

  return (
    // Until the script has loaded, the dialog method makes a submit do nothing, where any other would lose the text.
    <form
      method="dialog"
      onSubmit={submit}
      onKeyDown={pressKey}
      className={clsx("group mt-3 grid gap-2 print:hidden", isOneLine && "one-line-form")}
    >
      {sending.map((body, index) => (
        <p key={index} className="whitespace-pre-wrap text-soft">
          {body}
        </p>
      ))}
      <textarea
        ref={field}
        id={name}
        aria-label={label}
        placeholder={placeholder}
        defaultValue={original}
        autoFocus={opening && !opening.isRestored}
        rows={isOneLine ? 1 : 2}
        onInput={(event) => noteTyping(event.currentTarget)}
        onSelect={(event) => noteCaret(event.currentTarget)}
        className={clsx("control field-sizing-content max-h-[60vh]", !isOneLine && "min-h-16")}
      />
      <Suspense>
        {mention !== undefined && <MentionPicker typed={mention} onPick={completeMention} />}
      </Suspense>
      <FailureCallout failure={failure} />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {children}
        <div className="ml-auto flex gap-2">
          {opening && <Button onClick={cancel}>{t("common.cancel")}</Button>}
          <Button
            type="submit"
            className="group-focus-within:border-accent group-focus-within:bg-accent group-focus-within:text-on-accent"
          >
            {submitLabel}
          </Button>
        </div>
      </div>
    </form>
  );
}
