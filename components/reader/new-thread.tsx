import { useTranslations } from "next-intl";
import { Composer } from "@/components/discussion/composer";
import { call } from "@/components/ui/call";
import type { Picked } from "./selection";

export interface Starting extends Picked {
  isComment: boolean;
  anonymous?: boolean;
  /** The version on which it was picked, which a newer one may have replaced since. */
  fileId: string;
}

interface NewThreadProps {
  paperId: string;
  noteId: string | null;
  starting: Starting;
  onChange(starting?: Starting): void;
  onPosted(id: string): void;
}

export const newThreadField = (paperId: string) => `mark-${paperId}`;

export function NewThread({ paperId, noteId, starting, onChange, onPosted }: NewThreadProps) {
  const t = useTranslations();
  const { quote, rects, isComment, anonymous = false } = starting;

  async function send(remark: { id: string; body: string }) {
    const outcome = await call("mark.ask", { ...remark, ...starting, paperId, noteId: noteId ?? undefined });
    if (outcome.result) onPosted(outcome.result.id);
    return outcome;
  }

  return (
    <div className="border-b bg-wash px-4 py-3">
      <blockquote className="line-clamp-2 border-l-3 border-accent pl-3 text-sm text-soft">
        {quote ?? t("reader.boxOnPage", { page: rects[0]?.page ?? 1 })}
      </blockquote>
      <Composer
        name={newThreadField(paperId)}
        label={t(isComment ? "discussion.comment" : "discussion.question")}
        submitLabel={t(isComment ? "discussion.post" : "discussion.ask")}
        send={send}
        onClose={() => onChange(undefined)}
      >
        <label className="flex min-h-11 items-center gap-2 text-sm text-soft">
          <input
            type="checkbox"
            checked={anonymous}
            onChange={() => onChange({ ...starting, anonymous: !anonymous })}
            className="size-4"
          />
          {t("reader.withoutName")}
        </label>
      </Composer>
    </div>
  );
}
