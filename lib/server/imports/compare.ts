// What a log has gained or changed in a note that the lab has.
import * as field from "@/lib/core/fields";
import type { DraftNote } from "@/lib/core/imports/draft";
import { titleKey } from "@/lib/core/papers/details";
import { matchKey } from "@/lib/core/text";
import type { Prisma } from "@/lib/platform/db/types";
import { additions } from "./additions";
import { dateMark, nameOfFile, sourceKeyOf, textKey, titleMark } from "./keys";

export const held = {
  id: true,
  kind: true,
  title: true,
  summary: true,
  version: true,
  deletedAt: true,
  slidesUrl: true,
  recordingUrl: true,
  session: { select: { date: true } },
  presenters: { select: { personId: true } },
  papers: { select: { paperId: true } },
  topics: { select: { topic: { select: { title: true } } } },
  attachments: { select: { name: true } },
  questions: { select: { id: true, body: true, answer: true } },
  takeaways: { select: { body: true } },
  revisions: { select: { version: true, title: true, authorId: true }, orderBy: { version: "asc" } },
  imports: {
    select: { importId: true, sourceKey: true, seen: true, version: true, additions: true },
    orderBy: { import: { serial: "asc" } },
  },
} satisfies Prisma.NoteSelect;

export type Held = Prisma.NoteGetPayload<{ select: typeof held }>;

export const webAddressOf = (address?: string) => field.webAddress.safeParse(address).data;

/** What a log said before it changed is no longer its word, so changing back is a change too. */
export function currentEntries({ imports }: Held) {
  const last = imports.findLastIndex((entry) => entry.additions && additions.parse(entry.additions).isChange);
  return imports.slice(Math.max(0, last));
}

export const lastSaid = (existing: Held, mark: string) =>
  currentEntries(existing).some(({ seen }) => seen.includes(mark));

function isRetitledHere({ imports, revisions }: Held) {
  const since = imports.at(-1)?.version;
  const isRetitling = ({ version, title, authorId }: Held["revisions"][number], index: number) =>
    version > (since ?? 0) && authorId && title !== revisions[index - 1]?.title;
  return since === undefined || revisions.some(isRetitling);
}

/** Words that were typed over in an earlier preview open the write-up, and go on doing so. */
function withDisplacedWords({ summary, title, presenters }: DraftNote, existing: Held) {
  const [opening = ""] = existing.summary.split("\n", 1);
  const isDisplaced = opening.split(" · ").every((text) => text === title || presenters.includes(text));
  return isDisplaced && !summary.includes(opening) ? `${opening}\n\n${summary}` : summary;
}

/** Only what the lab lacks is taken. Text that people have edited here is never replaced. */
export function compare(note: DraftNote, existing: Held) {
  const seen = new Set(existing.imports.flatMap((entry) => entry.seen));
  const isUnseen = (text?: string | null) => !!text && !seen.has(textKey(text));
  const said = new Set([...existing.questions, ...existing.takeaways].map(({ body }) => textKey(body)));
  const isNew = ({ body }: { body: string }) => isUnseen(body) && !said.has(textKey(body));
  const isUnedited = existing.imports.some(({ version }) => version === existing.version);
  const isSameEntry = currentEntries(existing).some(({ sourceKey }) => sourceKey === sourceKeyOf(note));
  const hasOtherSummary = isUnseen(note.summary) && textKey(note.summary) !== textKey(existing.summary);
  const offered = withDisplacedWords(note, existing);
  // The same talk in another file may say less, and must not wipe out what the first said.
  const mayReplace = !existing.summary || (isUnedited && offered.length >= existing.summary.length);
  const asRead = note.asRead ?? note;
  const date = existing.session?.date ?? null;
  const hasOtherDate = !isSameEntry && note.date !== date && !lastSaid(existing, dateMark(asRead.date));
  const hasOtherTitle =
    !isSameEntry &&
    titleKey(note.title ?? "") !== titleKey(existing.title ?? "") &&
    !lastSaid(existing, titleMark(asRead.title));
  const title = hasOtherTitle && !(existing.title && isRetitledHere(existing)) ? note.title : null;
  const unanswered = new Map(
    existing.questions.flatMap(({ id, body, answer }) => (answer ? [] : [[textKey(body), id]])),
  );
  const topics = new Set(existing.topics.map(({ topic }) => matchKey(topic.title ?? "")));
  const isNewFile = (name: string) =>
    isUnseen(name) && !existing.attachments.some((file) => file.name === name);

  const gains = {
    title,
    newDate: hasOtherDate ? note.date : null,
    summary: hasOtherSummary && mayReplace ? offered : "",
    presenters: existing.presenters.length || isSameEntry ? [] : note.presenters,
    hasPaper: existing.title
      ? !!title
      : !existing.papers.length && !isSameEntry && !!(note.title ?? note.url),
    slides: !existing.slidesUrl && isUnseen(note.slides) ? webAddressOf(note.slides) : undefined,
    recording: !existing.recordingUrl && isUnseen(note.recording) ? webAddressOf(note.recording) : undefined,
    tags: (note.tags ?? []).filter((tag) => isUnseen(tag) && !topics.has(matchKey(tag))),
    files: Object.values(note.attachments ?? {}).filter((path) => isNewFile(nameOfFile(path))),
    questions: note.questions.filter(isNew),
    takeaways: note.takeaways.filter(isNew),
    answers: note.questions.flatMap(({ body, answer }) => {
      const id = unanswered.get(textKey(body));
      return id && answer && isUnseen(answer) ? { id, answer } : [];
    }),
  };
  const hasGrown =
    !existing.deletedAt && Object.values(gains).some((gain) => (Array.isArray(gain) ? gain.length : gain));
  /** The date or title that the log had before. */
  const was = hasGrown ? [gains.newDate && date, title && existing.title].flatMap((text) => text || []) : [];
  const status = was.length ? "changed" : hasGrown ? "grown" : hasOtherSummary ? "differs" : "known";
  const { id, summary, version } = existing;
  return { status, was, existing: { id, title: existing.title, summary, version }, gains } as const;
}
