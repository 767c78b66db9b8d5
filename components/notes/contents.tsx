import { useTranslations } from "next-intl";
import { outlineOf } from "@/lib/core/markdown/outline";
import { anchors } from "@/lib/core/paths";
import type { NoteView } from "@/lib/server/notes/view";

export interface ContentsEntry {
  id: string;
  /** Text, or a heading's escaped HTML. */
  label: string | { __html: string };
  isNested?: boolean;
}

const FEWEST_ENTRIES = 3;
/** A write-up with only a template's few headings is quicker to read than to look up. */
const FEWEST_HEADINGS = 7;

/** A table of contents: in the margin on a wide screen, and folded above the text on a narrow one. */
export function Contents({ entries }: { entries: ContentsEntry[] }) {
  const t = useTranslations("notes");
  if (entries.length < FEWEST_ENTRIES) return null;
  return (
    <nav aria-label={t("contents")} className="contents-list">
      <details>
        <summary>{t("contents")}</summary>
      </details>
      <div>
        {entries.map(({ id, label, isNested }) => (
          <a
            key={id}
            href={`#${id}`}
            data-nested={isNested || undefined}
            {...(typeof label === "string" ? { children: label } : { dangerouslySetInnerHTML: label })}
          />
        ))}
      </div>
    </nav>
  );
}

export function NoteContents({ note }: { note: NoteView }) {
  const t = useTranslations();
  const headings = outlineOf(note.summaryHtml).filter(({ depth }) => depth <= 2);
  if (headings.length < FEWEST_HEADINGS) return null;
  const entries = headings.map(({ id, html, depth }) => ({
    id,
    label: { __html: html },
    isNested: depth > 1,
  }));
  const below = [
    ...(note.kind === "topic" ? [{ id: anchors.readingList, label: t("topics.readingList") }] : []),
    { id: anchors.questions(note.id), label: t("discussion.questions") },
  ];
  return <Contents entries={[...entries, ...below]} />;
}
