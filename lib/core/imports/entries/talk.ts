// A talk as it is imported. Whatever its entry says beyond its fields stays in its write-up.
import type { Field, SourceLine, Talk } from "../draft";
import { dedent, readQuestions, readTakeaways } from "../remarks";
import { RANK, type Line } from "../shapes/lines";
import { HIDDEN, plain } from "../words/inline";
import { roleOfLabel } from "../words/labels";
import { bareName } from "../words/name-shapes";
import { isPlaceholder, mentionsRecording, mentionsSlides, namesTags } from "../words/phrases";
import { CLOCK, withoutDate } from "../words/written-date";
import type { Choice } from "./judge";
import { covers, inlineOf, inOrder, isRemark, namesOf, piecesIn, textOf } from "./parts";
import type { Mark, Part, Unit } from "./parts";

const labelOf = ({ label, line, slot, role }: Part) =>
  label?.name ?? line.column?.header ?? (role && slot) ?? "";
const rawOf = ({ line, start, end }: Mark) => line.text.slice(start, end).replace(/^\*\*(?![^*]+\*\*)/, "");

const linksOf = (part: Part) =>
  inlineOf(part.line)
    .links.filter(({ url, start }) => url && part.start <= start && start <= part.end)
    .map((link) => ({ ...link, part, line: part.line }));
type Link = ReturnType<typeof linksOf>[number];

const SHOWN = { characters: 500, lines: 20 };

/** A line as the preview shows it: without its markup, and with its fields marked. */
export function shownLine(line: Line, fields: (Mark & { field: Field })[] = []): SourceLine {
  const shown = (end?: number) => inlineOf(line).text.slice(0, end).replaceAll(HIDDEN, "");
  const own = fields.filter((mark) => mark.line === line);
  const marks = own.map(({ field, start, end }) => ({
    field,
    start: shown(start).length,
    end: shown(end).length,
  }));
  const text = shown().slice(0, Math.max(SHOWN.characters, ...marks.map(({ end }) => end)));
  return { at: line.at, line: line.number, label: line.column?.header, text, marks };
}

/** Whether a part holds anything but the marked fields, their labels and the paper's address. */
function saysMore(part: Part, fields: Mark[], url: string | null) {
  const { line, role, label, date } = part;
  const links = linksOf(part);
  const raw = rawOf(part);
  if (!line.text || /!\[|<img|~~/.test(raw) || links.some((link) => link.url !== url)) return true;
  if (date && /\dT\d/.test(raw) && line.column) return false;
  if (date && raw.search(CLOCK) >= 0) return true;
  if (!piecesIn(part).length) return !date && !line.column && (label ? role === "other" : !links.length);
  const left = piecesIn(part).filter((piece) => !covers(fields, line, piece));
  return left.some(({ text, link }) => !isPlaceholder(text) && !(link && roleOfLabel(text)));
}

/** How a part reads in a write-up. */
function written(part: Part, isFirst: boolean) {
  const { line, label, role, date } = part;
  const text = label && role !== "summary" ? line.text.slice(label.start, part.end) : rawOf(part);
  const header = role !== "summary" && line.column?.header ? `**${line.column.header}**: ` : "";
  if (line.column || !line.source) return line.source && `${header}${text.replace(/<br\s*\/?>/gi, "\n")}\n`;
  const isWhole = text.length === line.text.length;
  if (isWhole && !date && !(isFirst && line.rank !== RANK.text)) return line.source;
  const rest = (isWhole && date ? withoutDate(text, date) : text).replace(/^[\s:：,|–—-]+/, "");
  return line.source.endsWith("\n") || !isWhole || date ? `${rest}\n` : rest;
}

/** Each label for questions or takeaways, with the lines below it. */
function remarksIn(parts: Part[], role: Part["role"]) {
  const lists: string[] = [];
  for (const part of parts.filter((one) => one.role === role)) {
    const goesOn = !part.label && !part.line.column && lists.length > 0;
    lists.push(goesOn ? [lists.pop(), part.line.source].filter(Boolean).join("\n") : rawOf(part).trim());
  }
  return lists;
}

/** Further lines with the same label name those who present together. */
function everyoneIn({ parts, presenters, isTaught }: Choice) {
  const { part: own, marks = [] } = presenters ?? {};
  const isPeer = (part: Part) => part !== own && part.role === own?.role && part.rank === own.rank;
  const others = own?.role === "presenter" && !own.line.column && !isTaught ? parts.filter(isPeer) : [];
  const together = others.flatMap((part) => {
    const best = namesOf(part).toSorted((a, b) => b.score - a.score)[0];
    return best && best.score > 1.6 ? best.ranges.map((range) => ({ ...range, line: part.line })) : [];
  });
  return [...marks, ...together].toSorted(inOrder);
}

const NOT_PAPER = /\.pptx?$|youtu\.?be|bilibili|zoom\.us/;
const FILE_NAME = /\.\w{2,5}$/;
const IDENTIFIER = /^(?:arxiv:|doi:|10\.\d{4}|\d{4}\.\d{4})/i;

/** The link on the title, or else one beside it or under a label for papers, or else any that may be a paper's. */
function paperAmong(links: Link[], { title }: Choice) {
  const isLabelled = ({ part }: Link) =>
    part === title?.part || ["title", "topic", "link"].includes(part.role ?? "");
  const mayBePaper = (link: Link) =>
    roleOfLabel(link.text) === "other"
      ? /paper|journal/i.test(link.text)
      : isLabelled(link) || !link.part.role;
  const papers = links.filter(
    (link) => /^https?:/.test(link.url) && !NOT_PAPER.test(link.url) && mayBePaper(link),
  );
  const onTitle = papers.find((link) => covers(title?.marks ?? [], link.line, link));
  return (onTitle ?? papers.find(isLabelled) ?? papers[0])?.url ?? null;
}

export function talkOf(choice: Choice, { date, more = [] }: Unit): Talk {
  const { parts, presenters, title } = choice;
  const names = everyoneIn(choice);
  const dates = date?.line && date.when ? [{ ...date.when, line: date.line }] : [];
  const marked = Object.entries({ date: dates, presenters: names, title: title?.marks ?? [] });
  const fields = marked.flatMap(([field, marks]) =>
    marks.map((mark) => ({ ...mark, field: field as Field })),
  );
  const links = parts.flatMap(linksOf);
  const url = paperAmong(
    links.filter((link) => !covers([...names, ...dates], link.line, link)),
    choice,
  );
  const asides = links.filter((link) => !covers(fields, link.line, link));
  const leadingTo = (isNamed: (text: string) => boolean) =>
    asides.find(({ text, part }) => isNamed(roleOfLabel(text) ? text : labelOf(part)))?.url ??
    parts
      .flatMap((part) => (isNamed(labelOf(part)) ? rawOf(part).trim() : []))
      .find((text) => FILE_NAME.test(text));

  const opening = title && piecesIn(title.part).find((piece) => !covers(names, title.part.line, piece));
  const reference = opening && title.run?.first.citation && textOf({ ...title.part, start: opening.start });
  const identifier = parts.find((part) => part.role === "link" && IDENTIFIER.test(textOf(part)));
  const kept = parts.filter((part) => !isRemark(part) && saysMore(part, fields, url));
  const added = more.map((row) => `\n${row.map(({ text }) => text).join(" · ")}`);
  const said = [...kept.map((part) => written(part, part === parts[0])), ...added].join("\n");
  const tags = parts.flatMap((part) => (namesTags(labelOf(part)) ? rawOf(part).split(/[,，、;\n]/) : []));
  const isShown = (line: Line, index: number) =>
    index < SHOWN.lines || fields.some((mark) => mark.line === line);
  const lines = [...new Set([...dates, ...parts].map(({ line }) => line))].filter(({ text }) => text);
  const [one, other] = presenters?.run?.pieces ?? [];
  const isPair = names.length === 2 && one?.words === 1 && !!other?.before.includes("comma");
  return {
    presenters: [...new Set(names.map(textOf).map(bareName))].filter(Boolean),
    title: title?.marks.map(textOf).join() || null,
    url,
    citation: [reference, identifier && textOf(identifier)].filter(Boolean).join(" ") || null,
    summary: dedent(said.split("\n")).join("\n").trim(),
    questions: remarksIn(parts, "questions").flatMap(readQuestions),
    takeaways: remarksIn(parts, "takeaways").flatMap(readTakeaways),
    links: links.map(({ text, url }) => ({ text, url })),
    tags: tags.map(plain).filter((tag) => !isPlaceholder(tag)),
    slides: leadingTo(mentionsSlides),
    recording: leadingTo(mentionsRecording),
    source: lines.filter(isShown).map((line) => shownLine(line, fields)),
    commaPair: isPair && !!presenters && !labelOf(presenters.part).endsWith("s"),
    guessed: (presenters?.score ?? 1) < 0.5 || (title?.score ?? 2) < 1.2,
  };
}
