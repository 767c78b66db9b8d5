// A document as a whole: its front matter, its date, and the note that keeps it when it lists no talks.
import { parse as parseToml } from "smol-toml";
import { LIMITS } from "../../limits";
import { excerpt } from "../../text";
import { blankNote, type DraftNote } from "../draft";
import { plain, readInline } from "../words/inline";
import { labelsIn, roleOfHeader } from "../words/labels";
import { namesIn } from "../words/names";
import { isEvent, wordCount } from "../words/phrases";
import { piecesOf } from "../words/pieces";
import { findDate, withoutDate } from "../words/written-date";
import { mendCopiedText } from "./copied-text";
import { isHeading, readLines, type Line } from "./lines";
import { namedValue } from "./table";
import { topicLists } from "./topic-lists";
import { cellOf, isFields, parseYaml, type Fields } from "./values";

export interface Page {
  frontMatter: Fields;
  body: string;
  lines: Line[];
}

export function pageOf(file: string, text: string): Page {
  const [block = "", fence, inner = ""] = /^(---|\+\+\+) *\n([^]*?)\n\1 *(?:\n|$)/.exec(text) ?? [];
  try {
    const frontMatter = fence === "+++" ? parseToml(inner) : parseYaml(file, inner);
    const body = block.replace(/[^\n]/g, "") + text.slice(block.length);
    if (isFields(frontMatter)) return { frontMatter, body, lines: readLines(body) };
  } catch {
    // What stands between two rules is then ordinary text.
  }
  return { frontMatter: {}, body: text, lines: readLines(text) };
}

const nameOf = (file: string) => file.replace(/^.*\/|\.\w+$/g, "");

/** What the front matter and a name such as `2021-03-01_Ada_Tides` say of the page's talk. */
export function valuesBeside({ frontMatter }: Page, file: string) {
  const undated = (text: string, when = findDate(text)) => (when ? withoutDate(text, when) : text);
  const name = /_/.test(nameOf(file)) && findDate(nameOf(file)) ? undated(nameOf(file)) : "";
  const values = Object.entries(frontMatter).flatMap(([key, value], index, { length }) => {
    // The author of a post presented it, unless it is named for the group.
    const isHost =
      /^authors?$/.test(key) && !/,|et al/.test(cellOf(value)) && !isEvent(cellOf(frontMatter.title));
    const role = key === "title" ? "topic" : isHost ? "host" : roleOfHeader(key);
    if (!role || role === "date" || /^(?:layout|permalink|modified|image)$/.test(key)) return [];
    return namedValue(
      index - length - 1,
      key,
      role,
      key === "title" ? undated(cellOf(value)) : cellOf(value),
    );
  });
  return [
    ...values,
    {
      ...namedValue(-1, "", null, name.replaceAll("_", " | ").replaceAll("-", " ")),
      source: "",
      column: undefined,
      rank: 1,
    },
  ];
}

/** The date of the meeting. When the page was posted or changed is a last resort. */
export function pageDate({ frontMatter }: Page, file: string) {
  const valuesOf = (test: (key: string) => boolean) =>
    Object.entries(frontMatter).flatMap(([key, value]) => (test(key) ? cellOf(value) : []));
  const stated = [
    ...valuesOf((key) => (key !== "date" && roleOfHeader(key) === "date") || /title$/.test(key)),
    cellOf(frontMatter.date),
    nameOf(file),
    file.replace(/[^/]*$/, ""),
    ...valuesOf((key) => /modified|created|published|updated/i.test(key)),
  ];
  return stated.map((text) => findDate(text)).find((when) => when?.readings.length && !when.loose) ?? null;
}

/** A few words, or a line that the exporting tool has opened with "#". */
export const isBareTitle = (text: string) =>
  text.startsWith("#") || (wordCount(text) <= 14 && !/\*\*:|。|[.!]$|http|\]\(/.test(text));

/** `lines` are those of `text`. */
export function topicOf(
  file: string,
  { frontMatter }: Pick<Page, "frontMatter">,
  lines: Line[],
  text: string,
): DraftNote {
  const first = lines.find(
    (line) => isHeading(line) || !/^(?:build status|license|awesome)$/i.test(line.text),
  );
  // A wiki adds its own name to a page's title.
  const opening = plain(first?.text ?? "").replace(/ [-·] \S+\/\S+ (?:GitHub )?Wiki.*/, "");
  const isTitle =
    first && opening && (isHeading(first) || (wordCount(opening) <= 20 && !/[。.:：]$/.test(opening)));
  const title =
    cellOf(frontMatter.title) || (isTitle ? opening : nameOf(file).replace(/[-_]+/g, " ").trim() || opening);
  return {
    ...blankNote(file),
    kind: "topic",
    title: excerpt(title, LIMITS.title / 2) || null,
    summary: text.trim(),
  };
}

const OPENING_LINES = 6;

/** Keeps a document with no sessions whole: as a paper note if it opens by pointing at one paper, else as a topic. */
export function wholeNote(file: string, page: Page, kind?: "paper" | "topic"): DraftNote {
  const labelled = page.lines.map(({ text }) => ({ text, label: labelsIn(text).at(-1) }));
  const pointers = labelled
    .slice(0, OPENING_LINES)
    .filter(
      ({ text, label }) =>
        label?.role === "title" || label?.role === "link" || /arxiv\.org|doi\.org/.test(text),
    )
    .map(({ text, label }) => text.slice(label?.end));
  const url =
    pointers.flatMap((text) => readInline(text).links).find((link) => link.url.startsWith("http"))?.url ??
    null;
  const citation =
    pointers
      .map(plain)
      .find((text) =>
        piecesOf(readInline(text), { start: 0, end: text.length }).some((piece) => piece.citation),
      ) ?? null;
  const [presenter, second] = labelled.filter(({ label }) => label?.role === "presenter");
  const text = mendCopiedText(page.body.trim());
  const note = topicOf(file, page, page.lines, text);
  if ((kind ?? (url || citation ? "paper" : "topic")) === "topic") return { ...note, ...topicLists(text) };
  return {
    ...note,
    kind: "paper",
    url,
    citation,
    presenters: presenter && !second ? namesIn(presenter.text.slice(presenter.label?.end)) : [],
  };
}
