import { decodeHTMLStrict } from "entities/decode";

// Patterns will do, because only the renderer writes this HTML. A parser would take fifty times as long.
const TAG = /<(\/?)([a-z][a-z\d]*)((?:[^>"]|"[^"]*")*)>/g;
const BREAKS_LINE = /^(?:p|div|br|li|tr|h\d|pre|blockquote|summary|details|figcaption|d[td])$/;
const TEX = /<annotation encoding="application\/x-tex">([^<]*)</;

/** Where the <span> that opens at `start` ends. */
function endOfSpan(html: string, start: number) {
  const spans = /<(\/?)span\b/g;
  spans.lastIndex = start;
  for (let depth = 0, match; (match = spans.exec(html));)
    if (!(depth += match[1] ? -1 : 1)) return html.indexOf(">", match.index) + 1;
  return html.length;
}

/** What a reader sees of rendered Markdown, with formulas as TeX. The addresses of its links follow at the end. */
export function visibleText(html: string) {
  const tags = new RegExp(TAG);
  const addresses = new Set<string>();
  let text = "";
  let from = 0;
  for (let match; (match = tags.exec(html)); from = tags.lastIndex) {
    const [, isClosing, name = "", attributes = ""] = match;
    const attribute = (wanted: string) => attributes.split(` ${wanted}="`)[1]?.split('"', 1)[0] ?? "";
    // A table's cells are on lines of their own in the HTML, but not on the page.
    const between = html.slice(from, match.index);
    if (!/^t[dh]$/.test(name) || between.trim()) text += between;
    if (name === "span" && attribute("class") === "katex") {
      tags.lastIndex = endOfSpan(html, match.index);
      text += `\\(${TEX.exec(html.slice(match.index, tags.lastIndex))?.[1]?.trim()}\\)`;
    } else if (BREAKS_LINE.test(name)) text += "\n";
    else if (isClosing && (name === "td" || name === "th")) text += " ";
    else if (name === "img") text += attribute("alt");
    else if (name === "a" && attribute("href").startsWith("http")) addresses.add(attribute("href"));
  }
  text += html.slice(from);
  const hidden = [...addresses].filter((address) => addresses.size > 200 || !text.includes(address));
  return decodeHTMLStrict([text, ...hidden].join("\n"))
    .replace(/\n\s*/g, "\n")
    .trim();
}
