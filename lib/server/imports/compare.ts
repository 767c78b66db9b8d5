// What a log has gained or changed in a note that the lab has.
import * as field from "@/lib/core/fields";
import type { DraftNote } from "@/lib/core/imports/draft";
import { titleKey } from "@/lib/core/papers/details";
import { matchKey } from "@/lib/core/text";
import {
  currentEntries,
  hasImportedDate,
  hasImportedPresenters,
  isImportedText,
  isRetitledHere,
  isWrittenHere,
  lastSaid,
  type Held,
} from "./held";
import { dateMark, nameOfFile, presentersMark, sourceKeyOf, textKey, titleMark } from "./keys";
import { presents, type People } from "./people";

export const webAddressOf = (address?: string) => field.webAddress.safeParse(address).data;

/** Words that were typed over in an earlier preview open the write-up, and go on doing so. */
function withDisplacedWords({ summary, title, presenters }: DraftNote, existing: Held) {
  const [opening = ""] = existing.summary.split("\n", 1);
  const isDisplaced = opening.split(" · ").every((text) => text === title || presenters.includes(text));
  return isDisplaced && !summary.includes(opening) ? `${opening}\n\n${summary}` : summary;
}

/** Only what the lab lacks is taken. What people have edited here is never replaced. */
export function compare(note: DraftNote, existing: Held, people: People) {
  const seen = new Set(existing.imports.flatMap((entry) => entry.seen));
  const isUnseen = (text?: string | null) => !!text && !seen.has(textKey(text));
  const said = new Set([...existing.questions, ...existing.takeaways].map(({ body }) => textKey(body)));
  const isNew = ({ body }: { body: string }) => isUnseen(body) && !said.has(textKey(body));
  const isSameEntry = currentEntries(existing).some(({ sourceKey }) => sourceKey === sourceKeyOf(note));
  const hasOtherSummary = isUnseen(note.summary) && textKey(note.summary) !== textKey(existing.summary);
  const offered = withDisplacedWords(note, existing);
  const asWritten = offered === note.summary ? existing.summary : existing.summary.replace(/.*/, "");
  const isUnedited =
    existing.imports.some(({ version }) => version === existing.version) &&
    isImportedText(existing, asWritten);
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
  const hasOtherPresenters =
    !isSameEntry &&
    !note.presenters.every((name) => presents(name, existing, people)) &&
    !lastSaid(existing, presentersMark(asRead.presenters));
  const isRecast = hasOtherPresenters && hasImportedPresenters(existing) && !isWrittenHere(existing);
  const unanswered = new Map(
    existing.questions.flatMap(({ id, body, answer }) => (answer ? [] : [[textKey(body), id]])),
  );
  const topics = new Set(existing.topics.map(({ topic }) => matchKey(topic.title ?? "")));
  const isNewFile = (name: string) =>
    isUnseen(name) && !existing.attachments.some((file) => file.name === name);

  const gains = {
    title,
    newDate: hasOtherDate && hasImportedDate(existing) ? note.date : null,
    summary: hasOtherSummary && mayReplace ? offered : "",
    presenters: isRecast || !(existing.presenters.length || isSameEntry) ? note.presenters : [],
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
  const names = existing.presenters.map(({ person }) => person.name).join(", ");
  /** The date, presenters or title that the log had before. */
  const was = hasGrown
    ? [gains.newDate && date, isRecast && names, title && existing.title].flatMap((text) => text || [])
    : [];
  const differs = hasOtherSummary || hasOtherDate || hasOtherPresenters;
  const status = was.length ? "changed" : hasGrown ? "grown" : differs ? "differs" : "known";
  const { id, summary, version } = existing;
  return { status, was, existing: { id, title: existing.title, summary, version }, gains } as const;
}
