import { z } from "zod";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { scoreOf } from "@/lib/core/search/rank";
import { mayHold } from "@/lib/core/search/sieve";
import { highlightsIn, snippetOf } from "@/lib/core/search/snippet";
import { termsOf, wordsOf } from "@/lib/core/search/terms";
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

/** Every note that fits, best first, and newest first among equals. */
export async function matchingNotes(scope: ReadScope, criteria: Criteria) {
  const { notes } = await currentIndex(scope);
  const terms = termsOf(criteria.q);
  const { q: _, ...filters } = criteria;
  if (!terms.length && !Object.values(filters).some(Boolean)) return [];

  // Any white space may stand between the words of a phrase.
  const isCandidate = mayHold(wordsOf(criteria.q).flatMap((phrase) => phrase.split(" ")));
  const byScore: Indexed[][] = [];
  for (const note of notes) {
    const score = isCandidate(note.sieve) && passes(note, criteria) ? scoreOf(note.text, terms) : null;
    // A turn that has no paper yet goes last.
    if (score !== null) (byScore[note.title ? score + 1 : 0] ??= []).push(note);
  }
  return byScore.reverse().flat();
}

export const search = query({
  summary:
    "Find the notes that contain every word of `q`, ignoring case, width and accents. Quotes make a phrase. Papers whose PDF has them follow.",
  role: "guest",
  input: searchCriteria.extend(field.paging),
  async run(context, { limit, cursor, ...criteria }) {
    const start = offsetOf(cursor);
    const matches = await matchingNotes(context, criteria);
    const index = await currentIndex(context);
    const page = await index.withPassages(matches.slice(start, start + limit));
    const terms = termsOf(criteria.q);

    const { q, ...filters } = criteria;
    const inPdfs = Object.values(filters).some(Boolean) ? [] : await findInPdfs(context.db, q);
    const total = matches.length + inPdfs.length;

    const ofNotes = page.map(({ note, passages }) => {
      const { id, paperId, kind, title, language, date, presenters } = note;
      const { passage, ...snippet } = snippetOf(
        passages.map(({ text }) => text),
        note.text,
        terms,
        SUMMARY_PASSAGE,
      );
      const { id: anchor, kind: foundIn = "summary" } = passages[passage] ?? {};
      const url = anchor ? paths.remark(id, anchor) : paths.note(id);
      return {
        noteId: id as string | null,
        paperId,
        page: null as number | null,
        url,
        kind,
        title: showMath(title),
        titleHighlights: highlightsIn(showMath(title) ?? "", terms),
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
    years: [...new Set(notes.map(({ year }) => year))],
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
