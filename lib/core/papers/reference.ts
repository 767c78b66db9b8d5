// The CSL processor is larger still than the rest of citation-js: load this module with `await import()`.
import { plugins } from "@citation-js/core";
import "@citation-js/plugin-csl";
import { toCsl, typeOf } from "./csl";
import type { PaperDetails } from "./details";

/** A paper's reference as it is printed, without the number that some styles put before it. */
export const writeReference = (paper: PaperDetails, template: string) =>
  plugins.output
    .format("bibliography", [toCsl(paper, "paper")], { template, lang: "en-US", format: "text" })
    .trim()
    // Harvard style says this of any article without volume and pages, as one that is new online is.
    .replace(" [Preprint]", (mark) => (paper.doi && typeOf(paper) === "article-journal" ? "" : mark))
    .replace(/^1\. ?/, "");
