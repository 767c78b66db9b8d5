import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { Composer } from "@/components/discussion/composer";
import { call } from "@/components/ui/call";
import { focusPaper } from "./focus-paper";
import type { ThreadDraft } from "./use-thread-drafts";

interface NewThreadProps {
  paperId: string;
  noteId: string | null;
  draft: ThreadDraft;
  onChange(draft: ThreadDraft): void;
  onClose(name: string): void;
  onPosted(id: string): void;
}

export function NewThread({ paperId, noteId, draft, onChange, onClose, onPosted }: NewThreadProps) {
  const t = useTranslations();
  const { name, starting, isRestored } = draft;
  const { quote, rects, isComment, anonymous = false } = starting;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void (isRestored || element.current?.scrollIntoView({ block: "nearest" })), [isRestored]);

  function close() {
    if (element.current?.contains(document.activeElement)) focusPaper();
    onClose(name);
  }

  async function send(remark: { id: string; body: string }) {
    const outcome = await call("mark.ask", { ...remark, ...starting, paperId, noteId: noteId ?? undefined });
    if (outcome.result) onPosted(outcome.result.id);
    return outcome;
  }

  return (
    // Another tab may have dropped the place that these words need.
    <div
      ref={element}
      onInput={({ target }) => target instanceof HTMLTextAreaElement && onChange(draft)}
      className="border-b bg-wash px-4 py-3"
    >
      <blockquote className="line-clamp-2 border-l-3 border-accent pl-3 text-sm text-soft">
        {quote ?? t("reader.boxOnPage", { page: rects[0]?.page ?? 1 })}
      </blockquote>
      <Composer
        name={name}
        label={t(isComment ? "discussion.comment" : "discussion.question")}
        submitLabel={t(isComment ? "discussion.post" : "discussion.ask")}
        send={send}
        opening={{ isRestored, open: () => onChange({ name, starting }), close }}
      >
        <label className="flex min-h-11 items-center gap-2 text-sm text-soft">
          <input
            type="checkbox"
            checked={anonymous}
            onChange={() => onChange({ ...draft, starting: { ...starting, anonymous: !anonymous } })}
            className="size-4"
          />
          {t("reader.withoutName")}
        </label>
      </Composer>
    </div>
  );
}
