// What a topic page lists for the lab to keep track of: things to read, and questions that are open.
import { detectLanguage } from "../../languages";
import { LIMITS } from "../../limits";
import { ENGLISH_TITLE, readListedLine } from "../../papers/reading-list";
import { excerpt } from "../../text";
import type { DraftNote } from "../draft";
import { dedent } from "../remarks";
import { plain } from "../words/inline";
import { roleOfLabel } from "../words/labels";
import { endsWithReadingList, wordCount } from "../words/phrases";
import { isHeading, nest, RANK, readLines, type Line } from "./lines";

const isItem = ({ rank, text }: Line) => rank >= RANK.item && !!text;
const labelOf = (line?: Line) => plain(line?.text ?? "").replace(/[:：]$/, "");

/** Each run of list items, with the line above it and the heading that it stands under. */
function listsIn(lines: Line[]) {
  const lists: { items: Line[]; above?: Line; heading?: Line }[] = [];
  let heading: Line | undefined;
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (isHeading(line)) heading = line;
    else if (isItem(line) && above && isItem(above)) lists.at(-1)?.items.push(line);
    else if (isItem(line)) lists.push({ items: [line], above, heading });
  }
  return lists;
}

/** An item that ends in a colon names the section of those within it. */
function entriesOf(items: Line[], section: string) {
  const { parents } = nest(items);
  const namesSection = (item?: Line) => /[:：]$/.test(item?.text ?? "");
  return items.flatMap((item, index) => {
    const parent = items[parents[index] ?? -1];
    if (namesSection(item) || (parent && !namesSection(parent))) return [];
    const { url, paper, ...entry } = readListedLine(item.source, (title) => ENGLISH_TITLE.test(title));
    const named = excerpt(parent ? labelOf(parent) : section, LIMITS.title / 2);
    return entry.title ? { ...entry, section: named, url: url ?? undefined, paper: paper ?? undefined } : [];
  });
}

/** Only what hangs under a question answers it. Words after its question mark are the asker's own. */
function questionsOf(items: Line[]) {
  const { parents, ends } = nest(items);
  return items.flatMap(({ text }, index) => {
    const under = items.slice(index + 1, ends[index]).map(({ source }) => source);
    return parents[index] === -1 ? { body: text, answer: dedent(under).join("\n").trim() || null } : [];
  });
}

/** The page's text stays whole beside these. */
export function topicLists(text: string): Pick<DraftNote, "readingList" | "questions"> {
  const lists = listsIn(readLines(text));
  // On a page in English, a line in English is no sign of a title.
  const titlesStandOut = detectLanguage(text) !== "en";
  const readingList = lists.flatMap(({ items, above, heading }) => {
    const label = [above, heading]
      .map(labelOf)
      .find((text) => wordCount(text) <= 8 && endsWithReadingList(text));
    const entries = entriesOf(items, label ?? labelOf(heading));
    const papers = entries.filter(
      ({ paper }) => paper && (titlesStandOut || paper.doi || paper.arxivId || paper.pmid || paper.url),
    );
    return label || (papers.length >= 3 && papers.length * 2 >= entries.length) ? entries : [];
  });
  const questions = lists.flatMap(({ items, above }) =>
    above && roleOfLabel(above.text) === "questions" ? questionsOf(items) : [],
  );
  return { readingList: readingList.slice(0, LIMITS.readingList), questions };
}
