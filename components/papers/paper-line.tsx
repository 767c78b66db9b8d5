import { useTranslations } from "next-intl";
import { linkOf } from "@/lib/core/papers/details";
import { citationTags, contextObject, type Citable } from "@/lib/core/papers/metadata";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { NoteView } from "@/lib/server/notes/view";
import { byline } from "./byline";

/** Lets Zotero's connector save the paper that a page is about. React moves the tags to the head. */
export const CitationTags = ({ paper }: { paper: Citable }) =>
  citationTags(paper).map(([name, content], index) => <meta key={index} name={name} content={content} />);

/** Lets Zotero's connector offer this paper among a page's others. */
export const CitationMark = ({ paper }: { paper: Citable }) => (
  <span className="Z3988" title={contextObject(paper)} />
);

interface PaperLinesProps {
  note: Pick<NoteView, "title" | "papers">;
  /** Whether the page describes the paper in its own tags. */
  isTagged?: boolean;
}

/** A note's papers, under its title. */
export function PaperLines({ note, isTagged }: PaperLinesProps) {
  const t = useTranslations("papers");
  return note.papers.map((paper) => {
    const link = linkOf(paper);
    return (
      <p key={paper.id} className="mt-2 text-sm text-soft sm:text-[0.9375rem]">
        {paper.title !== note.title && (
          <cite className="font-medium text-ink not-italic">{showMath(paper.title)} </cite>
        )}
        <span className="mr-3 empty:hidden">{byline(paper)}</span>
        <span className="inline-flex gap-3 print:hidden">
          {link && (
            <a href={link} className="link">
              {t("paperLink")}
            </a>
          )}
          {paper.codeUrl && (
            <a href={paper.codeUrl} className="link">
              {t("code")}
            </a>
          )}
          <a href={paths.paper(paper.id)} className="link">
            {t("details")}
          </a>
        </span>
        {!isTagged && <CitationMark paper={paper} />}
      </p>
    );
  });
}
