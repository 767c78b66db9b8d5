import { matchKey } from "../text";
import { visibleText } from "./visible-text";

/** Headings that follow one another with nothing between, as the renderer writes them. */
const RUN = /(?:<h[1-6] id="[^"]*" aria-level="\d">(?:(?!<\/h[1-6]>).)*<\/h[1-6]>\s*)+/g;

/** Rendered HTML without the headings that have nothing under them, and that `isLeftOut` says yes to. */
export function withoutEmptySections(html: string, isLeftOut: (heading: string) => boolean) {
  return html.replace(RUN, (run, at: number) => {
    const isLast = /^(<section[^>]* data-footnotes|$)/.test(
      html.slice(at + run.length, at + run.length + 60),
    );
    // The level of the heading that comes next. Text counts as deeper than any.
    let next = isLast ? 0 : 7;
    return run.split(/(?=<h[1-6] id=")/).reduceRight((later, heading) => {
      const level = Number(heading[2]);
      if (next <= level && isLeftOut(matchKey(visibleText(heading)))) return later;
      next = level;
      return heading + later;
    }, "");
  });
}

/** The headings of a Markdown text, folded as `isLeftOut` gets them. */
export const headingsIn = (markdown: string) =>
  [...markdown.matchAll(/^#{1,6} +(.+)$/gm)].map(([, heading = ""]) =>
    matchKey(heading.replace(/[*_`]/g, "")),
  );
