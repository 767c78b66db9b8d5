// A page about one talk or paper. Names under its title are the paper's authors, so a presenter needs a label.
import { LIMITS } from "../../limits";
import { excerpt } from "../../text";
import { folderOf, stemOf } from "../archive";
import { blankNote, type DraftNote } from "../draft";
import { plain } from "../words/inline";
import { roleOfLabel } from "../words/labels";
import { namesIn } from "../words/names";
import { isEvent, SERIAL, wordCount } from "../words/phrases";
import { findDate, withoutDate } from "../words/written-date";
import { dateInPath, isIndex, ownerOf, partsOfName } from "./paths";

const OPENING_LINES = 12;
const FRONT_MATTER = /^(---|\+\+\+)\n([^]*?)\n\1 *(\n|$)/;
const PAPER_ADDRESS = /https?:\/\/(arxiv\.org|doi\.org|openreview\.net|aclanthology\.org)\/[^\s)\]>]+/;
const ANNOUNCEMENT = /^(welcome|hello|about$|about (us|the)|announc|contact$|欢迎|ようこそ|환영)/i;

/** `Presenter: Ada`, `Summarised by Ada`, `(まとめ @ada)`, or a label with its value on the next line. */
function labelled(line: string, next = "") {
  const text = line.replace(/^[\s#>*_(（-]+|[)）]$/g, "");
  const end = text.search(/[:：=@]|(?<= by) |$/);
  const value = text.slice(end).replace(/^[:：=\s*_]+/, "") || next;
  const role = roleOfLabel(text.slice(0, end));
  return { role: role === "summary" && value.startsWith("@") ? "presenter" : role, value };
}

/** Without its date and number. "Summary" and "Week 3" are no titles. */
export function titleIn(heading: string) {
  const text = plain(heading.replace(/^#+/, ""))
    .trim()
    .replace(/^["“](.*)["”]$/, "$1");
  const when = findDate(text);
  const title = (when && !when.loose ? withoutDate(text, when) : text)
    .replace(/^[\s:：-]+/, "")
    .replace(SERIAL, "");
  const namesMeeting =
    isEvent(title) ||
    (wordCount(title) < 7 && title.split(" ").some((word) => /\p{L}/u.test(word) && SERIAL.test(word)));
  const isTitle = /\p{L}/u.test(title) && !roleOfLabel(title) && !labelled(title).role && !namesMeeting;
  return isTitle && !title.startsWith("http") ? excerpt(title, LIMITS.title / 2) : null;
}

/** What a page says of itself, and what its path adds. `entry` is what the reader of a document made of it. */
export function describePage(file: string, text: string, entry?: DraftNote) {
  const [block = "", , front = ""] = FRONT_MATTER.exec(text) ?? [];
  const frontValue = (key: string) =>
    new RegExp(`^${key} ?[:=](.*)`, "m")
      .exec(front)?.[1]
      ?.trim()
      .replace(/^["']|["']$/g, "") ?? "";
  const body = text.slice(block.length).trim();
  const prose = body.split("```").filter((_, index) => index % 2 === 0);
  const lines = prose
    .join("\n")
    .split("\n")
    .flatMap((line) => (/[\p{L}\d]/u.test(line) ? line.slice(0, 300).trim() : []));
  const opening = lines.slice(0, OPENING_LINES);
  const labels = [...front.split("\n"), ...opening, ...lines.slice(OPENING_LINES).slice(-3)].map(
    (line, index, all) => labelled(line, all[index + 1]?.startsWith("#") ? "" : all[index + 1]),
  );
  const valuesOf = (role: string) => labels.flatMap((label) => (label.role === role ? label.value : []));

  const path = dateInPath(file);
  const inName = partsOfName(
    isIndex(file) ? (path?.words ?? stemOf(folderOf(file).slice(0, -1))) : stemOf(file),
  );
  const credited = [...valuesOf("presenter"), ...valuesOf("host")].map(namesIn).find((names) => names.length);
  const author = /,|et al/.test(frontValue("author")) ? [] : namesIn(frontValue("author"));
  // A post names its paper's authors in a list, if at all.
  const asRead = entry?.presenters.filter(
    (name, _, all) => file.includes(name) || (front && all.length === 1),
  );
  const owner = ownerOf(file);
  const presenters = [credited, asRead, author, inName.presenters, owner ? [owner] : []].find(
    (names) => names?.length,
  );

  const headings = opening
    .slice(0, 4)
    .filter((line, index) => line.startsWith("#") || (!index && wordCount(line) < 20 && !line.endsWith(".")));
  const stated = opening.some((line) => labelled(line).role === "title") && entry?.title ? [entry.title] : [];
  const title = [...stated, frontValue("title"), ...headings].map(titleIn).find(Boolean) ?? null;
  const addresses = opening.flatMap((line) => PAPER_ADDRESS.exec(line)?.[0] ?? []);
  const url = entry?.url ?? addresses[0] ?? null;
  const dates = [...valuesOf("date"), frontValue("title"), opening[0]?.startsWith("#") ? opening[0] : ""];
  const when = dates
    .map((value) => findDate(value))
    .find((found) => found?.readings[0]?.year && !found.loose);

  const facts = { presenters: presenters ?? [], title: title ?? titleIn(inName.title), url };
  const isAsRead =
    entry?.title === facts.title && entry.presenters.every((name) => facts.presenters.includes(name));
  const { tags, slides, recording } = entry ?? {};
  const note = isAsRead ? entry : { ...blankNote(file), tags, slides, recording, summary: body };
  return {
    note: {
      ...note,
      ...facts,
      guessed:
        !title || ![front, ...stated, ...headings.filter((line) => line.startsWith("#"))].some(Boolean),
    },
    body,
    when,
    path,
    labelsPresenters: () =>
      lines.some((line) => line.split("|").some((cell) => labelled(cell.trim()).role === "presenter")),
    isCredited: !!(credited ?? owner ?? inName.presenters[0]),
    citesPaper:
      addresses.length < 3 &&
      (!!url || entry?.kind === "paper" || opening.slice(0, 4).some((line) => line.includes("et al"))),
    saysLittle: !title && !url && !facts.presenters.length && (wordCount(body) < 30 || isIndex(file)),
    isAnnouncement:
      !credited &&
      !url &&
      [frontValue("title"), facts.title ?? "", inName.title].some((name) => ANNOUNCEMENT.test(name)),
  };
}

export type Page = ReturnType<typeof describePage>;
