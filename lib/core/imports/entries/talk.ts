// A talk as it is imported. Whatever its entry says beyond its fields stays in its write-up.
import type { Field, SourceLine, Talk } from "../draft";
import { dedent, readQuestions, readTakeaways } from "../remarks";
import { RANK, type Line } from "../shapes/lines";
import { HIDDEN, wordsIn } from "../words/inline";
import { roleOfLabel } from "../words/labels";
import { bareName } from "../words/name-shapes";
import { isPlaceholder, mentionsRecording, mentionsSlides, namesTags } from "../words/phrases";
import { hasJoint } from "../words/pieces";

import { CLOCK, withoutDate } from "../words/written-date";
import { textOf } from "./divide";
import type { Choice } from "./judge";
import { inlineOf, isRemark, namesOf, piecesIn, type Mark, type Part, type Unit } from "./parts";

const labelOf = ({ label, line, slot, role }: Part) =>
  label?.name ?? line.column?.header ?? (role ? slot : "");
const linksOf = (part: Part) =>
  inlineOf(part.line).links.flatMap((link) =>
    link.url && part.start <= link.start && link.start <= part.end ? { ...link, part } : [],
  );
const covers = (marks: Mark[], line: Line, { start, end }: Omit<Mark, "line">) =>
  marks.some((mark) => mark.line === line && mark.start < Math.max(end, start + 1) && start < mark.end);

const LONGEST_SHOWN = 500;

/** A line as the preview shows it: without its markup, and with its fields marked. */
export function shownLine(line: Line, fields: Partial<Record<Field, Mark[]>> = {}): SourceLine {
  const { text } = inlineOf(line);
  const shown = (end: number) => text.slice(0, end).replaceAll(HIDDEN, "");
  const marks = Object.entries(fields).flatMap(([field, all]) =>
    all.flatMap((mark) =>
      mark.line === line
        ? { field: field as Field, start: shown(mark.start).length, end: shown(mark.end).length }
        : [],
    ),
  );
  const length = Math.max(LONGEST_SHOWN, ...marks.map(({ end }) => end));
  return {
    at: line.at,
    line: line.number,
    label: line.column?.header,
    text: shown(text.length).slice(0, length),
    marks,
  };
}

/** How a part reads in a write-up. */
function written(part: Part, isFirst: boolean) {
  const { line, label, role, date } = part;
  const text = line.text.slice(label && role !== "summary" ? label.start : part.start, part.end);
  if (line.column)
    return (
      line.source &&
      `${role === "summary" || !line.column.header ? "" : `**${line.column.header}**: `}${text.replace(/<br\s*\/?>/gi, "\n")}\n`
    );
  const isWhole = text.length === line.text.length;
  if (isWhole && !date && !(isFirst && line.rank !== RANK.text)) return line.source;
  const rest =
    isWhole && date
      ? withoutDate(text, date)
      : label && role === "summary"
        ? text.replace(/^\s*\*\*/, "")
        : text;
  return `${rest.replace(/^[\s:：,|–—-]+/, "")}${line.source.endsWith("\n") || !isWhole || date ? "\n" : ""}`;
}

/** Each label for questions or takeaways, with the lines below it. */
function remarksIn(parts: Part[], wanted: Part["role"]) {
  const lists: string[] = [];
  for (const { role, label, line, start, end } of parts) {
    if (role !== wanted) continue;
    if (label ?? line.column ?? !lists.length)
      lists.push(
        line.text
          .slice(start, end)
          .replace(/^\s*\*\*/, "")
          .trim(),
      );
    else lists.push([lists.pop(), line.source].filter(Boolean).join("\n"));
  }
  return lists;
}

export function talkOf({ parts, presenters, title, isTaught }: Choice, { date, more = [] }: Unit): Talk {
  // Lines with the same label name those who present together.
  const others =
    presenters?.part.role === "presenter" && !isTaught
      ? parts.filter(
          (part) =>
            part.role === "presenter" &&
            part !== presenters.part &&
            part.rank === presenters.part.rank &&
            !part.line.column,
        )
      : [];
  const together = others.flatMap((part) =>
    (
      namesOf(part)
        .toSorted((a, b) => b.score - a.score)
        .find(({ score }) => score > 1.6)?.ranges ?? []
    ).map((range) => ({ ...range, line: part.line })),
  );
  const names = [...(presenters?.marks ?? []), ...together].toSorted((a, b) => a.line.at - b.line.at);
  const titles = title?.marks ?? [];
  const dates = date?.line && date.when ? [{ ...date.when, line: date.line }] : [];

  const links = parts.flatMap(linksOf);
  const leadingTo = (mentions: (text: string) => boolean) =>
    links.find(
      ({ text, part, ...link }) =>
        !covers([...titles, ...names], part.line, link) && mentions(roleOfLabel(text) ? text : labelOf(part)),
    )?.url;
  const papers = links.filter(({ url, text, part, ...link }) => {
    const isOther =
      roleOfLabel(text) === "other"
        ? !/paper|journal/i.test(text)
        : part.role && !["title", "topic", "link"].includes(part.role) && part !== title?.part;
    return (
      /^https?:/.test(url) &&
      !/\.pptx?$|youtu\.?be|bilibili|zoom\.us/.test(url) &&
      !isOther &&
      !covers([...names, ...dates], part.line, link)
    );
  });
  const url =
    (
      papers.find(({ part, ...link }) => covers(titles, part.line, link)) ??
      papers.find(({ part }) => part === title?.part || part.role) ??
      papers[0]
    )?.url ?? null;
  const cited =
    title &&
    wordsIn(
      inlineOf(title.part.line).text.slice(
        piecesIn(title.part).find((piece) => !covers(names, title.part.line, piece))?.start,
        title.part.end,
      ),
    );
  const citation = (title?.run?.first.citation && cited) || null;
  const identifier = parts
    .map((part) => (part.role === "link" ? textOf(part) : ""))
    .find((text) => /^(?:arxiv:|doi:|10\.\d{4}|\d{4}\.\d{4})/i.test(text));

  const saysMore = (part: Part) => {
    const { line, role, label } = part;
    const raw = line.text.slice(part.start, part.end);
    const left = piecesIn(part).filter(
      (piece) => !covers([...names, ...titles], line, piece) && !isPlaceholder(piece.text),
    );
    if (
      isRemark(part) ||
      (part === title?.part &&
        citation &&
        !part.date &&
        linksOf(part).length < 2 &&
        presenters?.part !== part)
    )
      return false;
    if (!line.text || /!\[|<img|~~/.test(raw) || linksOf(part).some((link) => link.url !== url)) return true;
    if (part.date && !/T\d/.test(raw) && raw.search(CLOCK) >= 0) return true;
    if (!piecesIn(part).length)
      return !part.date && !line.column && (label ? role === "other" : !linksOf(part).length);
    return left.some(
      ({ text }) =>
        !/^(?:T?[\d:.Z+]+|link|pdf|paper|article|arxiv)$/i.test(text) || !(part.date ?? linksOf(part).length),
    );
  };
  const kept = parts.filter(saysMore).map((part) => written(part, part === parts[0]));
  const added = more.map((row) => `\n${row.map(({ text }) => text).join(" · ")}`);
  const tags = parts
    .filter((part) => namesTags(labelOf(part)))
    .flatMap((part) =>
      inlineOf(part.line)
        .text.slice(part.start, part.end)
        .split(/[,，、;\n]/)
        .map(wordsIn),
    );
  const lines = [...new Set([...dates, ...parts].map(({ line }) => line))].filter(
    (line, index) =>
      line.text && (index < 20 || covers([...names, ...titles], line, { start: 0, end: Infinity })),
  );
  const [one, other] = presenters?.run?.pieces ?? [];
  return {
    presenters: [...new Set(names.map((mark) => bareName(textOf(mark))))].filter(Boolean),
    title: titles.map(textOf).join() || null,
    url,
    citation: [citation, identifier].filter(Boolean).join(" ") || null,
    summary: dedent([...kept, ...added].flatMap((text) => text.split("\n")))
      .join("\n")
      .trim(),
    questions: remarksIn(parts, "questions").flatMap(readQuestions),
    takeaways: remarksIn(parts, "takeaways").flatMap(readTakeaways),
    links: links.map(({ text, url }) => ({ text, url })),
    tags: tags.filter((tag) => !isPlaceholder(tag)),
    slides: leadingTo(mentionsSlides),
    recording: leadingTo(mentionsRecording),
    source: lines.map((line) => shownLine(line, { date: dates, presenters: names, title: titles })),
    commaPair:
      names.length === 2 &&
      one?.words === 1 &&
      !!other &&
      hasJoint(other.before, "comma") &&
      !/s$/.test(labelOf(presenters?.part as Part)),
    guessed: [presenters && presenters.score < 0.5, title && title.score < 1.2].some(Boolean),
  };
}
