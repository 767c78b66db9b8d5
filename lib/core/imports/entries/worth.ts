// Whether what was chosen is a talk at all, and how much it adds to a reading.
import { RANK } from "../shapes/lines";
import { isCancellation, isEvent, isNotice, isOtherEvent } from "../words/phrases";
import type { Choice } from "./judge";
import { inlineOf, piecesIn, textOf, type Part } from "./parts";

const clipped = (score = 0) => Math.min(1.6, Math.max(0, score));
export const worthOf = ({ presenters, title }: Choice) =>
  (presenters ? 0.5 + clipped(presenters.score) : 0) + clipped(title?.score);

export const SURE_TITLE = 0.45;
/** What a title scores that a label, a link or quotes set off. */
const MARKED_TITLE: Record<string, number> = { title: 1.7, topic: 0.95 };
const OPENS_CANCELLED = /^\W*(?:cancell?ed|取消|中止|休講|취소|휴강)\W*(?:$|due|[:(])/i;

const undated = (part: Part) => textOf(part).replace(part.date?.text ?? "", "");

function isCalledOff({ parts, presenters }: Choice) {
  return parts.filter(textOf).some((part, index) => {
    const isField = part.date ?? ["presenter", "host", "title", "topic", "date"].includes(part.role ?? "");
    const isProminent = (isField || (!presenters && index < 3)) && !part.line.text.includes("](");
    const opensWithIt = (part.line.column ?? index < 3) && OPENS_CANCELLED.test(textOf(part));
    return opensWithIt || (isProminent && isCancellation(undated(part)));
  });
}

const linksPaper = ({ line, role, date }: Part) =>
  (role === "title" || role === "link" || date) &&
  inlineOf(line).links.some(({ url, text }) => url.startsWith("http") && (role === "title" || !text));

const namesOccasion = (part: Part) =>
  part.date && !part.line.column && isOtherEvent(String(piecesIn(part).map(({ text }) => text)));

/** Where a title counts as a paper's with no link, quotes or label. */
export type Bare = "anywhere" | "headlines" | "nowhere";

/** With nobody named, it takes a paper. */
export function isTalk(choice: Choice, takesBare: Bare) {
  const { parts, presenters, title, isTaught } = choice;
  if (isTaught || isCalledOff(choice)) return isTaught;
  if (presenters) return true;
  if (title?.part.role !== "title" && parts.some(namesOccasion)) return false;
  if (!title?.marks[0]) return parts.some(linksPaper);
  const { part, run, looks, score } = title;
  const isSetOff = !!(run?.first.link ?? run?.first.quote);
  if (isEvent(textOf(title.marks[0])) || (!isSetOff && isNotice(textOf(part)))) return false;
  const isHeadline = !!(part.date ?? part.line.column) || part.rank < RANK.text;
  const isMarked = (isSetOff || part.role || looks > 1.8) && score >= (MARKED_TITLE[part.role ?? ""] ?? 1.2);
  const mayBeBare = takesBare === "anywhere" || (takesBare === "headlines" && isHeadline);
  return isMarked || parts.some(linksPaper) || (mayBeBare && score > SURE_TITLE);
}
