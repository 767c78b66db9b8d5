// What the organiser has shown the reader, and the text in which it found nothing.
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { Example, SourceLine } from "@/lib/core/imports/draft";
import { useFirst } from "./fold";
import { NAMES, SourceText, type Meaning } from "./source-text";
import type { Preview } from "./use-preview";

const meaningOf = (example: Example) =>
  (Object.keys(NAMES) as Meaning[]).find((meaning) => meaning in example) ?? "title";

/** A new example takes the place of those that gave the same field in the same `lines`. */
export function withExample(
  examples: Example[],
  meaning: Meaning,
  text: string,
  place: { file: string; at: number },
  lines: SourceLine[] = [],
) {
  const isNear = ({ file, at }: Example) =>
    file === place.file && (at === place.at || lines.some((line) => line.at === at));
  const kept = examples.filter(
    (example) => meaning === "start" || meaningOf(example) !== meaning || !isNear(example),
  );
  return [...kept, { ...place, [meaning]: meaning === "presenters" ? [text] : text }];
}

export function Examples({
  examples,
  onChange,
}: {
  examples: Example[];
  onChange(examples: Example[]): void;
}) {
  const t = useTranslations("imports");
  if (!examples.length) return null;
  return (
    <ul aria-label={t("examples")} className="flex flex-wrap gap-2">
      {examples.map((example, index) => {
        const text = String(example[meaningOf(example)]);
        return (
          <li key={index} className="flex max-w-full items-center gap-1.5 rounded-lg bg-wash pl-3 text-sm">
            <span className="shrink-0 text-faint">{t(NAMES[meaningOf(example)])}</span>
            <span className="truncate">{text}</span>
            <Button
              look="tool"
              aria-label={t("forgetExample", { text })}
              onClick={() => onChange(examples.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

const LINES_IN_BLOCK = 6;

/** Each block is short, so that its buttons appear near the words that were selected. */
function blocksOf({ file, lines }: Preview["unread"][number]) {
  const numbers = [...new Set(lines.map(({ line }) => line))];
  const blockOf = new Map(numbers.map((number, index) => [number, Math.floor(index / LINES_IN_BLOCK)]));
  const blocks: { file: string; lines: SourceLine[] }[] = [];
  for (const line of lines) (blocks[blockOf.get(line.line) ?? 0] ??= { file, lines: [] }).lines.push(line);
  return blocks;
}

interface UnreadProps extends Pick<Preview, "unread"> {
  onTeach(meaning: Meaning, text: string, place: { file: string; at: number }): void;
}

export function Unread({ unread, onTeach }: UnreadProps) {
  const t = useTranslations("imports");
  const [shown, more] = useFirst(unread.flatMap(blocksOf), 5);
  return (
    <div className="grid grid-cols-1 gap-3">
      {shown.map(({ file, lines }) => (
        <div key={`${file}:${lines[0]?.at}`}>
          <p className="truncate text-sm text-faint">
            {t("atLine", { line: lines[0]?.line ?? 1, text: file })}
          </p>
          <SourceText
            lines={lines}
            label={t("sourceAt", { line: lines[0]?.line ?? 1 })}
            meanings={["date", "presenters", "title"]}
            onTeach={(meaning, text, at) => onTeach(meaning, text, { file, at })}
          />
        </div>
      ))}
      {more}
    </div>
  );
}
