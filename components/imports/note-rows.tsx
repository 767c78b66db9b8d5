import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/fields";
import { Badge } from "@/components/ui/page";
import type { Correction } from "@/lib/core/imports/corrections";
import { LIMITS } from "@/lib/core/limits";
import { useFirst } from "./fold";
import { MARKS, NAMES, SourceText, type Meaning } from "./source-text";
import type { Preview } from "./use-preview";

const SIDES = "grid grid-cols-1 gap-x-6 gap-y-1 md:grid-cols-2";
const CELLS = "grid grid-cols-[1.75rem_9.25rem_minmax(0,1fr)] content-start items-center gap-x-1";

const HALF_TYPED = "?";

const namesIn = (typed: string) =>
  typed.split(/[,，、]/).flatMap((name) => name.trim().slice(0, LIMITS.name) || []);

interface CellProps {
  label: string;
  value: string;
  type?: "date";
  className?: string;
  isInvalid?: boolean;
  onSave(value: string): void;
}

function Cell({ label, value, className, onSave, type, isInvalid }: CellProps) {
  const input = useRef<HTMLInputElement>(null);
  function save(typed: HTMLInputElement) {
    // A date that is half typed has no value, and must not pass for one that was cleared.
    if (typed.validity.badInput) onSave(HALF_TYPED);
    else if (typed.value !== value) onSave(typed.value);
  }

  // Neither a reload nor the browser's Back takes the focus from a cell.
  const onLeave = useEffectEvent(() => {
    if (input.current && input.current === document.activeElement) save(input.current);
  });
  useLayoutEffect(() => {
    const leave = () => onLeave();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);

  return (
    <input
      ref={input}
      key={value}
      type={type}
      aria-label={label}
      aria-invalid={isInvalid}
      placeholder={label}
      maxLength={LIMITS.title}
      title={value}
      defaultValue={value}
      onBlur={({ target }) => save(target)}
      className={clsx(
        "min-h-11 min-w-0 truncate rounded-md border border-transparent px-1.5 text-base -outline-offset-1 placeholder:text-faint hover:border-edge focus:bg-raised aria-invalid:border-danger sm:min-h-8 sm:text-sm",
        className,
      )}
    />
  );
}

type Note = Preview["notes"][number];

interface Actions {
  onCorrect(key: string, cells: Correction): void;
  onTeach(note: Note, meaning: Meaning, text: string, at: number): void;
}

function NoteRow({ note, typed = {}, onCorrect, onTeach }: { note: Note; typed?: Correction } & Actions) {
  const t = useTranslations("imports");
  const { key, file, line, kind, status, doubtful, summary, url } = note;
  const isOmitted = typed.omit ?? note.wasDropped;
  const counts = (["questions", "takeaways", "attachments"] as const).flatMap((name) =>
    note[name] ? t(`${name}Count`, { count: note[name] }) : [],
  );
  const facts = [...counts, summary || url].filter(Boolean).join(" · ");
  return (
    <li className={clsx(SIDES, "py-2.5")}>
      <div className="min-w-0 md:pt-1">
        {note.source.length ? (
          <SourceText
            lines={note.source}
            label={t("sourceAt", { line })}
            meanings={["date", "presenters", "title", "start"]}
            onTeach={(meaning, text, at) => onTeach(note, meaning, text, at)}
          />
        ) : (
          <p className="truncate text-sm text-faint">{file}</p>
        )}
      </div>
      <div className={CELLS}>
        <label className="grid h-full cursor-pointer place-items-center">
          <input
            type="checkbox"
            className="size-4"
            aria-label={file ? t("include", { line }) : t("includeAdded")}
            checked={!isOmitted}
            onChange={({ target }) => onCorrect(key, { omit: !target.checked })}
          />
        </label>
        <Cell
          type="date"
          label={t("date")}
          value={typed.date ?? note.date ?? ""}
          isInvalid={note.isMistyped}
          className="tabular-nums"
          onSave={(date) => onCorrect(key, { date })}
        />
        <Cell
          label={t("presenter")}
          value={note.presenters.join(", ")}
          onSave={(names) => onCorrect(key, { presenters: namesIn(names) })}
        />
        <Cell
          label={t("title")}
          value={note.title ?? ""}
          className={clsx("col-span-2 col-start-2 font-medium", isOmitted && "line-through")}
          onSave={(title) => onCorrect(key, { title })}
        />
        <p className="col-span-2 col-start-2 flex items-center gap-2 px-1.5 text-sm text-faint empty:hidden">
          {note.isMistyped && (
            <span role="alert" className="text-danger">
              {t("notADate")}
            </span>
          )}
          {doubtful && file && !note.isMistyped && <Badge>{t("doubtful", { line })}</Badge>}
          {kind !== "talk" && <Badge>{t(`${kind}Kind`)}</Badge>}
          {status !== "new" && status !== "omitted" && (
            <Badge tone="accent">{t(status, { was: note.was.join(" · ") })}</Badge>
          )}
          {note.wasDropped && <Badge>{t("droppedBefore")}</Badge>}
          {facts && !note.isMistyped && <span className="truncate">{facts}</span>}
        </p>
      </div>
    </li>
  );
}

interface Props extends Pick<Preview, "notes">, Actions {
  corrections: Record<string, Correction>;
}

export function NoteRows({ notes, corrections, ...actions }: Props) {
  const t = useTranslations("imports");
  const [onlyDoubtful, setOnlyDoubtful] = useState(false);
  const doubtful = notes.filter((note) => note.doubtful);
  const wanted = onlyDoubtful && doubtful.length ? doubtful : notes;
  const [first, more] = useFirst(
    wanted.filter(({ file }) => file),
    50,
  );
  // What must be typed in is always in view.
  const shown = new Set([...first, ...notes.filter(({ file, isMistyped }) => !file || isMistyped)]);
  return (
    <div>
      {doubtful.length > 0 && (
        <Checkbox
          label={t("onlyDoubtful", { count: doubtful.length })}
          checked={onlyDoubtful}
          onChange={({ target }) => setOnlyDoubtful(target.checked)}
        />
      )}
      {shown.size > 0 && (
        <>
          <div aria-hidden className={clsx(SIDES, "py-2 text-sm text-faint")}>
            <span className="flex gap-2">
              {t("source")}
              {(["date", "presenters", "title"] as const).map((field) => (
                <span key={field} className={clsx(MARKS[field], "text-ink")}>
                  {t(NAMES[field])}
                </span>
              ))}
            </span>
            <span className="pl-9.5 max-md:hidden">{t("rows")}</span>
          </div>
          <ul aria-label={t("rows")} className="divide-y border-y">
            {[...shown].map((note) => (
              <NoteRow key={note.key} note={note} typed={corrections[note.key]} {...actions} />
            ))}
          </ul>
        </>
      )}
      <div className="flex items-baseline gap-4">
        {more}
        <Button
          look="quiet"
          className="mt-1"
          onClick={() => actions.onCorrect(`added:${Object.keys(corrections).length}`, {})}
        >
          {t("addEntry")}
        </Button>
      </div>
    </div>
  );
}
