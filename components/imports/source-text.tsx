// Lines of the source with their fields marked. Words are selected one by one, which a finger and a keyboard can do too.
import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { Fragment, useId, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { Button } from "@/components/ui/button";
import type { Field, SourceLine } from "@/lib/core/imports/draft";

/** What selected words can be said to be. */
export type Meaning = Field | "start";

export const MARKS: Record<Field, string> = {
  date: "bg-wash underline decoration-dotted decoration-2 underline-offset-4",
  presenters: "bg-accent-wash underline decoration-accent decoration-2 underline-offset-4",
  title: "bg-mark",
};

export const NAMES = { date: "date", presenters: "presenter", title: "title", start: "start" } as const;

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** Each word, with what stands between it and the one before. */
function wordsOf(lines: SourceLine[]) {
  return lines.flatMap((line) => {
    const found = [...segmenter.segment(line.text)].filter(({ isWordLike }) => isWordLike);
    const ends = found.map(({ index, segment }) => index + segment.length);
    return found.map(({ index }, at) => ({
      line,
      from: ends[at - 1] ?? 0,
      start: index,
      end: ends[at] ?? index,
    }));
  });
}

interface Props {
  lines: SourceLine[];
  label: string;
  meanings: Meaning[];
  onTeach(meaning: Meaning, text: string, at: number): void;
}

export function SourceText({ lines, label, meanings, onTeach }: Props) {
  const t = useTranslations("imports");
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  const words = useMemo(() => wordsOf(lines).map((word, index) => ({ ...word, index })), [lines]);
  const [range, setRange] = useState<{ anchor: number; head: number }>();
  const first = range && words[Math.min(range.anchor, range.head)];
  const last = range && words[Math.max(range.anchor, range.head)];
  const selected = first && last && first.line.text.slice(first.start, last.end);

  /** A selection stays within one line or cell. */
  function moveTo(head: number, stretches: boolean) {
    const isNear = range && words[range.anchor]?.line === words[head]?.line;
    if (words[head] && (isNear || !stretches || !range))
      setRange({ anchor: stretches && range ? range.anchor : head, head });
  }

  const pick = (index: number) => moveTo(index, first === last && first?.line === words[index]?.line);

  // Not while a button or finger is down, which would then be over another word.
  const showButtons = () => buttons.current?.scrollIntoView({ block: "nearest" });

  function onKeyDown(event: KeyboardEvent) {
    const head = range?.head ?? -1;
    const line = words[head]?.line;
    const above = words.findLast((word) => word.index < head && word.line !== line)?.line;
    const target = {
      ArrowRight: head + 1,
      ArrowLeft: head - 1,
      ArrowDown: words.findIndex((word) => word.index > head && word.line !== line),
      ArrowUp: words.findIndex((word) => word.line === above),
      Home: words.findIndex((word) => word.line === line),
      End: words.findLastIndex((word) => word.line === line),
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    moveTo(target, event.shiftKey);
    document.getElementById(`${id}-${target}`)?.scrollIntoView({ block: "nearest" });
  }

  function teach(meaning: Meaning) {
    if (selected) onTeach(meaning, selected, first.line.at);
    setRange(undefined);
    list.current?.focus({ preventScroll: true });
  }

  if (!words.length) return null;
  return (
    <div className="min-w-0" onKeyDown={({ key }) => key === "Escape" && setRange(undefined)}>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={label}
        aria-describedby={`${id}-hint`}
        aria-multiselectable
        aria-orientation="horizontal"
        aria-activedescendant={range && `${id}-${range.head}`}
        onKeyDown={onKeyDown}
        onKeyUp={showButtons}
        onClick={showButtons}
        className="max-h-56 cursor-text overflow-y-auto rounded-md text-sm leading-7 wrap-anywhere text-soft select-none pointer-fine:leading-6"
      >
        {lines.map((line, order) => {
          const own = words.filter((word) => word.line === line);
          const isCell = line.label !== undefined;
          const opensRow = order > 0 && (!isCell || lines[order - 1]?.line !== line.line);
          return (
            <span key={line.at} className="whitespace-pre-line">
              {order > 0 && (
                <span aria-hidden className="text-faint">
                  {opensRow ? "\n" : " │ "}
                </span>
              )}
              {own.map(({ index, from, start, end }) => {
                const isSelected = !!first && !!last && first.index <= index && index <= last.index;
                const field = line.marks.find((mark) => mark.start < end && start < mark.end)?.field;
                const between = line.marks.find(
                  (mark) => mark.start <= from && start < mark.end && from < start,
                )?.field;
                return (
                  <Fragment key={index}>
                    <span
                      aria-hidden
                      className={clsx(
                        isSelected && index > first.index
                          ? "bg-accent text-on-accent"
                          : between && MARKS[between],
                      )}
                    >
                      {line.text.slice(from, start)}
                    </span>
                    <span
                      id={`${id}-${index}`}
                      role="option"
                      aria-selected={isSelected}
                      title={field && t(NAMES[field])}
                      className={clsx(
                        isSelected
                          ? "bg-accent text-on-accent"
                          : field
                            ? [MARKS[field], "text-ink"]
                            : "hover:bg-line",
                      )}
                      onPointerDown={({ pointerType }) => pointerType === "mouse" && pick(index)}
                      onPointerUp={({ pointerType }) => pointerType !== "mouse" && pick(index)}
                      onPointerEnter={({ pointerType, buttons }) =>
                        pointerType === "mouse" && buttons === 1 && range && moveTo(index, true)
                      }
                    >
                      {line.text.slice(start, end)}
                    </span>
                  </Fragment>
                );
              })}
              <span aria-hidden>{line.text.slice(own.at(-1)?.end)}</span>
            </span>
          );
        })}
      </div>
      <p id={`${id}-hint`} hidden>
        {t("selectHint")}
      </p>
      {selected && (
        <div
          ref={buttons}
          role="group"
          aria-label={t("selectedIs", { text: selected })}
          className="mt-2 flex scroll-mb-[calc(var(--foot)+5rem)] flex-wrap items-center gap-1.5 text-sm"
        >
          <p className="w-full text-faint">
            {first === last ? t("selectHint") : t("selectedIs", { text: selected })}
          </p>
          {meanings.map((meaning) => (
            <Button
              key={meaning}
              look={meaning === "start" ? "quiet" : "plain"}
              onClick={() => teach(meaning)}
            >
              {t(NAMES[meaning])}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
