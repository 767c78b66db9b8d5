import { titleKey } from "../papers/details";
import { splitName } from "../papers/names";

interface Known {
  titleKey: string | null;
  authors: string[];
  doi: string | null;
  arxivId: string | null;
}

const REFERENCES =
  /^[\d. ]*(?:references?(?: cited)?|bibliography|literature cited|参\s*考\s*文\s*[献獻]|引用文献|참고\s*문헌)\s*$/im;
/** A shorter title may be an ordinary phrase, or part of another title. */
const DISTINCT_TITLE = 30;
const BYLINE = 400;

/** Returns a test of whether a PDF's list of references has a paper. */
export function citesIn(text: string) {
  // Without a heading, the first page at least names the paper itself and not what it cites.
  const start = text.search(REFERENCES);
  const references = titleKey(text.slice(start < 0 ? text.length / 2 : start));
  return ({ titleKey: title, authors: [author], doi, arxivId }: Known) => {
    if ([doi, arxivId].some((id) => id && references.includes(titleKey(id)))) return true;
    const at = title ? references.indexOf(title) : -1;
    if (!title || at < 0) return false;
    const { family, literal } = splitName(author ?? "");
    const name = family ?? literal;
    return name
      ? references.slice(Math.max(0, at - BYLINE), at).includes(titleKey(name)) ||
          title.length >= DISTINCT_TITLE
      : title.length >= DISTINCT_TITLE / 2;
  };
}
