// What counts as a formula, for the parser and for code that sees text before it is parsed.

export const ENVIRONMENT =
  /^\\begin\{((?:equation|align|alignat|flalign|eqnarray|gather|multline|[pbBvV]?matrix)\*?|aligned|gathered|split|cases|array|CD)\}/;

/** A line that only defines a macro. Pandoc and Jupyter take one without dollars. */
export const DEFINITION = /^\\(?:(?:re)?newcommand|DeclareMathOperator)\*?\s*\{?\\.*\}\s*$/;

const looksLikeTex = (tex: string) => /[\\^_={+<>]|^\s+\p{L}\s+$/u.test(tex);

/** An amount that runs on into words, as in `$35 per run ($n$ runs)`. */
const PRICE_AND_WORDS = /^\d[^]*(?:[a-z]{3}|[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]|\($)/i;

/** `$20, now $35` is prices and `\[1\]` is an escaped reference mark. `next` is the character after the closer. */
export function isMath(opener: string, tex: string, next = "") {
  if (!tex.trim()) return false;
  if (opener === "\\[") return looksLikeTex(tex);
  if (opener !== "$") return true;
  const hasSpaceAfter = /\s$/.test(tex);
  // The closing dollar may be the start of a price, so what it closes must be plainly TeX, or one symbol.
  if (/\d/.test(next))
    return /\\[a-z]|^[^\s\d]{1,2}$/i.test(tex.trim())
      ? !/^\d.*\s$/.test(tex)
      : /^\S+[\^_]\S*[\w}]$/.test(tex);
  // Or it may be the start of a formula.
  if (/[a-z\\]/i.test(next) && PRICE_AND_WORDS.test(tex) && !looksLikeTex(tex)) return false;
  if (/^\s/.test(tex)) return looksLikeTex(tex);
  return !hasSpaceAfter || (looksLikeTex(tex) && !/^\d/.test(tex));
}

// Each alternative gives up at the next opener, which keeps the search linear.
const CANDIDATE =
  /\\\$|(?<double>\$\$)(?<display>(?:\\[^]|[^$\\])+)\$\$|\$(?<inline>(?:\\.|[^$\\\n])+)\$|\\(?<bracket>[([])(?<bracketed>(?:\\[^()[\]]|[^\\])+)\\[)\]]|\\begin\{(?<name>\w+\*?)\}(?:(?!\\begin\{\k<name>\})[^])*?\\end\{\k<name>\}/g;

/** Where the formulas are in plain text, with their delimiters. */
export function formulasIn(text: string) {
  const spans: { start: number; end: number }[] = [];
  const candidates = new RegExp(CANDIDATE);
  for (let match; (match = candidates.exec(text));) {
    const { double, display, inline, bracket, bracketed, name } = match.groups ?? {};
    const opener = double ?? (bracket ? `\\${bracket}` : "$");
    const end = candidates.lastIndex;
    const tex = display ?? inline ?? bracketed ?? "";
    if (name ? ENVIRONMENT.test(match[0]) : isMath(opener, tex, text[end]))
      spans.push({ start: match.index, end });
    else if (tex) candidates.lastIndex = match.index + 1;
  }
  return spans;
}

/** Rewrites the formulas of a text in one way, and the words between them in another. */
export function mapFormulas(
  text: string,
  formula: (tex: string) => string,
  words = (between: string) => between,
) {
  let result = "";
  let from = 0;
  for (const { start, end } of formulasIn(text)) {
    result += words(text.slice(from, start)) + formula(text.slice(start, end));
    from = end;
  }
  return result + words(text.slice(from));
}
