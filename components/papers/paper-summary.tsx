import { showMath } from "@/lib/core/plain-math";
import type { PaperRow } from "@/lib/server/papers/view";
import { byline } from "./byline";
import { CitationMark } from "./paper-line";
import { Readings } from "./readings";

/** A paper in a list. */
export function PaperSummary({ paper, today }: { paper: PaperRow; today: string }) {
  const line = byline(paper);
  return (
    <>
      <a href={paper.url} className="line-clamp-2 w-fit font-semibold hover:text-accent">
        {showMath(paper.title)}
      </a>
      {line && <p className="line-clamp-2 text-sm text-faint">{line}</p>}
      <Readings readings={paper.readings} today={today} />
      <CitationMark paper={{ ...paper, url: paper.link }} />
    </>
  );
}
