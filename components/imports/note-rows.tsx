import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox } from "@/components/ui/fields";
import { Badge } from "@/components/ui/page";
import type { Correction } from "@/lib/core/imports/corrections";
import { useFirst } from "./fold";
import type { Preview } from "./use-preview";

const COLUMNS =
  "grid grid-cols-[1.75rem_9.25rem_minmax(0,1fr)] gap-x-1 sm:grid-cols-[1.75rem_9.25rem_10rem_minmax(0,1fr)]";

interface CellProps {
  label: string;
  value: string;
  type?: "date";
  className?: string;
  onSave(value: string): void;
}

function Cell({ label, value, className, onSave, type }: CellProps) {
  return (
    <input
      key={value}
      type={type}
      aria-label={label}
      placeholder="–"
      title={value}
      defaultValue={value}
      onBlur={({ target }) => target.value !== value && onSave(target.value)}
      className={clsx(
        "min-h-11 min-w-0 truncate rounded-md border border-transparent px-1.5 text-base -outline-offset-1 placeholder:text-faint hover:border-edge focus:bg-raised sm:min-h-8 sm:text-sm",
        className,
      )}
    />
  );
}

function NoteRow({
  note,
  isOmitted,
  onCorrect,
}: {
  note: Preview["notes"][number];
  isOmitted: boolean;
  onCorrect(cells: Correction): void;
}) {
  const t = useTranslations("imports");
  const { line, kind, status, doubtful, summary, url } = note;
  const counts = (["questions", "takeaways", "attachments"] as const).flatMap((name) =>
    note[name] ? t(`${name}Count`, { count: note[name] }) : [],
  );
  const facts = [...counts, summary || url].filter(Boolean).join(" · ");
  return (
    <li className={clsx(COLUMNS, "items-center py-1.5", doubtful && !isOmitted && "bg-mark/30")}>
      <label className="grid h-full cursor-pointer place-items-center">
        <input
          type="checkbox"
          className="size-4"
          aria-label={t("include", { line })}
          checked={!isOmitted}
          onChange={({ target }) => onCorrect({ omit: !target.checked })}
        />
      </label>
      <Cell
        type="date"
        label={t("date")}
        value={note.date ?? ""}
        className="tabular-nums"
        onSave={(date) => onCorrect({ date })}
      />
      <Cell
        label={t("presenter")}
        value={note.presenters.join(", ")}
        onSave={(names) => onCorrect({ presenters: names.split(/[,，、]/).filter((name) => name.trim()) })}
      />
      <Cell
        label={t("title")}
        value={note.title ?? ""}
        className={clsx("font-medium max-sm:col-span-2 max-sm:col-start-2", isOmitted && "line-through")}
        onSave={(title) => onCorrect({ title })}
      />
      <p className="col-start-2 -col-end-1 flex items-center gap-2 px-1.5 text-sm text-faint empty:hidden sm:col-start-4">
        {doubtful && <Badge>{t("doubtful", { line })}</Badge>}
        {kind !== "talk" && <Badge>{t(`${kind}Kind`)}</Badge>}
        {status !== "new" && status !== "omitted" && (
          <Badge tone="accent">{t(status, { was: note.was.join(" · ") })}</Badge>
        )}
        {note.wasDropped && <Badge>{t("droppedBefore")}</Badge>}
        {facts && <span className="truncate">{facts}</span>}
      </p>
    </li>
  );
}

interface Props extends Pick<Preview, "notes"> {
  corrections: Record<string, Correction>;
  onCorrect(key: string, cells: Correction): void;
}

export function NoteRows({ notes, corrections, onCorrect }: Props) {
  const t = useTranslations("imports");
  const [onlyDoubtful, setOnlyDoubtful] = useState(false);
  const doubtful = notes.filter((note) => note.doubtful);
  const [shown, more] = useFirst(onlyDoubtful && doubtful.length ? doubtful : notes, 50);
  if (!notes.length) return null;
  return (
    <div>
      {doubtful.length > 0 && (
        <Checkbox
          label={t("onlyDoubtful", { count: doubtful.length })}
          checked={onlyDoubtful}
          onChange={({ target }) => setOnlyDoubtful(target.checked)}
        />
      )}
      <div aria-hidden className={clsx(COLUMNS, "py-1 text-sm text-faint *:px-2 max-sm:hidden")}>
        <span className="col-start-2">{t("date")}</span>
        <span>{t("presenter")}</span>
        <span>{t("title")}</span>
      </div>
      <ul aria-label={t("rows")} className="divide-y border-y">
        {shown.map((note) => (
          <NoteRow
            key={note.key}
            note={note}
            isOmitted={corrections[note.key]?.omit ?? note.wasDropped}
            onCorrect={(cells) => onCorrect(note.key, cells)}
          />
        ))}
      </ul>
      {more}
    </div>
  );
}
