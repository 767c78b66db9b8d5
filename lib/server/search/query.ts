import { z } from "zod";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { forgive, respell } from "@/lib/core/search/forgive";
import { scoreOf } from "@/lib/core/search/rank";
import { highlightsIn, snippetOf } from "@/lib/core/search/snippet";
import type { Subject } from "@/lib/core/subjects";
import { query, type ResultOf } from "@/lib/platform/operation";
import { offsetOf } from "@/lib/platform/paging";
import type { ReadScope } from "@/lib/platform/scope";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { SUMMARY_PASSAGE } from "./documents";
import { describeHits, findInPdfs } from "./pdfs";
import { currentIndex, type Indexed } from "./search-index";

export const searchCriteria = z.object({
  q: z.string().max(LIMITS.title).default(""),
  personId: field.id.optional(),
  year: field.year.optional(),
  seriesId: field.id.optional(),
  topicId: field.id.optional(),
  kind: z.enum(["talk", "paper", "topic"]).optional(),
});

type Criteria = z.output<typeof searchCriteria>;

const passes = (note: Indexed, { personId, year, seriesId, topicId, kind }: Criteria) =>
  (!kind || note.kind === kind) &&
  (!year || note.year === year) &&
  (!seriesId || note.seriesId === seriesId) &&
  (!topicId || note.id === topicId || note.topicIds.includes(topicId)) &&
  (!personId || note.presenters.some(({ id }) => id === personId));

const isShownAsPaper = ({ isNote, isHolder }: Indexed) => !isNote || isHolder;

const isNarrowed = ({ q: _, ...filters }: Criteria) => Object.values(filters).some(Boolean);

/** Leaves out a holder whose paper is among the matches already. */
function withoutRepeatedPapers(matches: Indexed[]) {
  const held = new Set(matches.filter(({ isHolder }) => isHolder).flatMap(({ paperIds }) => paperIds));
  if (!held.size) return matches;
  for (const { isHolder, paperIds } of matches) if (!isHolder) for (const id of paperIds) held.delete(id);
  return matches.filter(({ isHolder, paperIds: [paperId = ""] }) => !isHolder || held.delete(paperId));
}

/** Every note that fits, best first, and newest first among equals. */
async function matchingNotes(scope: ReadScope, criteria: Criteria) {
  const { notes, vocabulary } = await currentIndex(scope);
  const sought = forgive(criteria.q, vocabulary);
  if (!sought.exact.length && !isNarrowed(criteria)) return [];

  const byScore: Indexed[][] = [];
  for (const note of notes) {
    const score = sought.mayBeIn(note.sieve) && passes(note, criteria) ? scoreOf(note.text, sought) : null;
    // A turn that has no paper yet goes last.
    if (score !== null) (byScore[note.title ? score + 1 : 0] ??= []).push(note);
  }
  return withoutRepeatedPapers(byScore.reverse().flat());
}

export async function findEverywhere(scope: ReadScope, criteria: Criteria) {
  const matches = await matchingNotes(scope, criteria);
  const inPdfs = isNarrowed(criteria) ? [] : await findInPdfs(scope.db, criteria.q);
  const listed = new Set(
    inPdfs.length ? matches.filter(isShownAsPaper).map(({ paperIds }) => paperIds[0]) : [],
  );
  return { matches, inPdfs: inPdfs.filter(({ paperId }) => !listed.has(paperId)) };
}

async function findOrCorrect(scope: ReadScope, criteria: Criteria) {
  const asTyped = { ...(await findEverywhere(scope, criteria)), corrected: null };
  if (asTyped.matches.length || asTyped.inPdfs.length) return asTyped;
  const { notes, vocabulary } = await currentIndex(scope);
  const corrected = respell(criteria.q, vocabulary, (word) => {
    const sought = forgive(word, vocabulary);
    return notes.some((note) => sought.mayBeIn(note.sieve) && scoreOf(note.text, sought) !== null);
  });
  return corrected ? { ...(await findEverywhere(scope, { ...criteria, q: corrected })), corrected } : asTyped;
}

export const search = query({
  summary:
    "Find the notes and papers that contain every word of `q`, or another form of it. Quotes ask for exact words. Papers whose PDF has them follow. If nothing does, the results are those of `corrected`, the nearest spelling.",
  role: "guest",
  input: searchCriteria.extend(field.paging),
  async run(context, { limit, cursor, ...criteria }) {
    const start = offsetOf(cursor);
    const { matches, inPdfs, corrected } = await findOrCorrect(context, criteria);
    const total = matches.length + inPdfs.length;
    const index = await currentIndex(context);
    const page = await index.withPassages(matches.slice(start, start + limit));
    const q = corrected ?? criteria.q;
    const terms = forgive(q, index.vocabulary).loose;

    const ofNotes = page.map(({ note, passages }) => {
      const { id, kind, language, date, presenters } = note;
      const paperId = note.paperIds[0] ?? null;
      const isPaper = paperId !== null && isShownAsPaper(note);
      const title = showMath(note.title);
      const { passage, ...snippet } = snippetOf(
        passages.map(({ text }) => text),
        note.text,
        terms,
        SUMMARY_PASSAGE,
      );
      const { id: anchor, kind: foundIn = "summary" } = passages[passage] ?? {};
      const url = anchor ? paths.remark(id, anchor) : isPaper ? paths.paper(paperId) : paths.note(id);
      return {
        noteId: isPaper ? null : id,
        paperId,
        page: null as number | null,
        url,
        kind,
        title,
        titleHighlights: highlightsIn(title ?? "", terms),
        language,
        date,
        presenters,
        foundIn,
        ...snippet,
      };
    });
    const onThisPage = inPdfs.slice(
      Math.max(0, start - matches.length),
      Math.max(0, start + limit - matches.length),
    );
    return {
      items: [...ofNotes, ...(await describeHits(context.db, onThisPage, q))],
      total,
      corrected,
      nextCursor: start + limit < total ? String(start + limit) : null,
    };
  },
  shows: ["note", "discussion", "paper"],
});

export type SearchResult = ResultOf<typeof search>["items"][number];

async function findFilters(scope: ReadScope) {
  const { notes } = await currentIndex(scope);
  const people = new Map<string, Indexed["presenters"][number]>();
  for (const { presenters } of notes) for (const person of presenters) people.set(person.id, person);
  const byName = (one: { name: string }, other: { name: string }) => one.name.localeCompare(other.name);
  return {
    people: [...people.values()].sort(byName),
    years: [...new Set(notes.filter(({ isNote }) => isNote).map(({ year }) => year))],
    series: await scope.db.series.findMany({ select: { id: true, name: true }, orderBy: { name: "asc" } }),
    topics: notes
      .filter(({ kind }) => kind === "topic")
      .map(({ id, title }) => ({ id, name: title ?? "" }))
      .sort(byName),
  };
}

const FILTERED_BY: Subject[] = ["note", "schedule"];
const rememberedFilters = untilChanged("searchFilters", () => FILTERED_BY, findFilters);

export const listFilters = query({
  summary: "List the people, years, series and topics that a search can be narrowed to.",
  role: "guest",
  input: z.object({}),
  run: (context) => rememberedFilters(context),
  shows: FILTERED_BY,
});
