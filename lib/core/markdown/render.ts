import { toHtml } from "hast-util-to-html";
import type { Root } from "hast";
import { newlineToBreak } from "mdast-util-newline-to-break";
import { toHast } from "mdast-util-to-hast";
import { buildCallouts } from "./callouts";
import { renderSnippets } from "./code";
import { numberEquations } from "./equations";
import { showEmoji, showHighlights, withoutFrontMatter } from "./hackmd";
import { refuseLongHtml } from "./limits";
import { showOrphanDefinitions } from "./orphans";
import { parseMarkdown } from "./parse";
import { readAnswersAfterPrompts, withUnclosedPromptsAsText } from "./prompts";
import { findMentions, linkNotes } from "./references";
import type { Render } from "./rendered";
import { sanitise } from "./sanitise";
import { addHeadingLinks, fillContents, fitIntoPage, numberTasks } from "./structure";

function read(typed: string) {
  const parsed = parseMarkdown(typed, { callouts: true });
  const source = withUnclosedPromptsAsText(typed, parsed);
  return { source, markdown: source === typed ? parsed : parseMarkdown(source, { callouts: true }) };
}

export const renderMarkdown: Render = async (written, scope) => {
  const { source, markdown } = read(withoutFrontMatter(written));
  const idPrefix = `${scope}-`;
  showOrphanDefinitions(markdown, source);
  readAnswersAfterPrompts(markdown);
  const links = linkNotes(markdown);
  const mentions = findMentions(markdown);
  // As in a GitHub comment: notes are typed, not hard-wrapped, and a joined CJK line would gain a space.
  newlineToBreak(markdown);
  buildCallouts(markdown);
  showHighlights(markdown);
  numberEquations(markdown);
  await showEmoji(markdown, source);

  const unsafe = toHast(markdown, {
    allowDangerousHtml: true,
    clobberPrefix: "",
    footnoteLabelTagName: "div",
    // Stored HTML is read in every language, so these have no words.
    footnoteLabel: "※",
    footnoteBackLabel: (index) => `↩ ${index + 1}`,
  });
  numberTasks(unsafe as Root);
  const tree = sanitise(unsafe as Root, idPrefix);
  fitIntoPage(tree, idPrefix);
  addHeadingLinks(tree, idPrefix);
  fillContents(tree);
  await renderSnippets(tree);
  // After sanitising, the only raw HTML in the tree is KaTeX's.
  const html = toHtml(tree, { allowDangerousHtml: true });
  refuseLongHtml(html.length);
  return { html, links, mentions };
};
