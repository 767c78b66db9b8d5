// Talks that belong beside a note. Each thing that they share counts for more the fewer talks share it.
import * as field from "@/lib/core/fields";
import { found } from "@/lib/core/errors";
import { keyWordsOf } from "@/lib/core/search/rare-words";
import { mayHold } from "@/lib/core/search/sieve";
import { bestOccurrence, termFor } from "@/lib/core/search/terms";
import type { Subject } from "@/lib/core/subjects";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import type { Prisma } from "@/lib/platform/db/types";
import type { ReadScope } from "@/lib/platform/scope";
import { shortList } from "@/lib/platform/short-list";
import { holder } from "../notes/margin-questions";
import { noteRow, toNoteRow } from "../notes/view";
import { standing } from "../papers/view";
import { papersCitedBy, papersCiting } from "./citations";
import { currentIndex, type Indexed } from "../search/search-index";

const WEIGHTS = { paper: 8, cites: 4, citedBy: 4, author: 3, topic: 3, words: 0.5 };
/** More than two rare words, or one author, topic or citation. */
const LEAST_SCORE = 0.9;
const MOST_RELATED = 4;
/** A word is rare if no more than this share of the notes has it, or in a small lab two of them. */
const RARE_SHARE = 0.02;

interface Tie {
  reason: keyof typeof WEIGHTS;
  shared: string;
  noteIds: string[];
}

function rareWordTies(note: Indexed, others: Indexed[]) {
  const most = Math.max(2, others.length * RARE_SHARE);
  return keyWordsOf(note.text).flatMap((word): Tie[] => {
    const mayHoldWord = mayHold(word);
    const term = termFor(word);
    const noteIds = [];
    for (const { id, sieve, text } of others)
      if (mayHoldWord(sieve) && bestOccurrence(term, text)?.whole && noteIds.push(id) > most) return [];
    return [{ reason: "words", shared: word, noteIds }];
  });
}

async function paperTies({ db }: ReadScope, noteId: string): Promise<Tie[]> {
  const papers = await db.paper.findMany({ where: { notes: { some: { noteId } } }, orderBy: { id: "asc" } });
  if (!papers.length) return [];
  const ids = papers.map(({ id }) => id);
  const readingsOf = (paper: Prisma.PaperWhereInput) =>
    db.notePaper.findMany({
      where: { paper },
      select: { noteId: true, paper: { select: { authors: true } } },
    });
  const tie = async (reason: Tie["reason"], paperIds: string[]) => ({
    reason,
    shared: "",
    noteIds: paperIds.length ? (await readingsOf({ id: { in: paperIds } })).map(({ noteId }) => noteId) : [],
  });
  const authors = [...new Set(papers.flatMap(({ authors }) => authors))];
  const byAuthors = await readingsOf({ id: { notIn: ids }, authors: { hasSome: authors } });
  return [
    await tie("paper", ids),
    await tie("cites", await papersCitedBy(db, ids)),
    await tie("citedBy", await papersCiting(db, papers)),
    ...authors.map((author) => ({
      reason: "author" as const,
      shared: author,
      noteIds: byAuthors.filter(({ paper }) => paper.authors.includes(author)).map(({ noteId }) => noteId),
    })),
  ];
}

async function findRelated(scope: ReadScope, id: string) {
  const { notes } = await currentIndex(scope);
  const note = found(notes.find((one) => one.id === id && one.isNote));
  const others = notes.filter((one) => one !== note && one.isNote && one.kind !== "topic" && one.title);
  const ties: Tie[] = [
    ...(await paperTies(scope, id)),
    ...notes
      .filter((topic) => note.topicIds.includes(topic.id))
      .map((topic) => ({
        reason: "topic" as const,
        shared: topic.title ?? "",
        noteIds: others.filter(({ topicIds }) => topicIds.includes(topic.id)).map(({ id }) => id),
      })),
    ...rareWordTies(note, others),
  ];

  const scored = new Map(others.map(({ id }) => [id, { id, score: 0, ties: [] as Tie[] }]));
  for (const tie of ties)
    for (const other of tie.noteIds.flatMap((noteId) => scored.get(noteId) ?? [])) {
      other.score += WEIGHTS[tie.reason] / Math.log2(1 + tie.noteIds.length);
      other.ties.push(tie);
    }
  const best = [...scored.values()]
    .filter(({ score, ties }) => score >= LEAST_SCORE || ties.some(({ reason }) => reason !== "words"))
    .sort((one, other) => other.score - one.score)
    .slice(0, 3 * MOST_RELATED);
  const rows = await scope.db.note.findMany({
    where: { id: { in: best.map(({ id }) => id) }, ...standing, NOT: holder },
    select: noteRow,
  });
  return best
    .flatMap(({ id, ties }) => {
      const row = rows.find((one) => one.id === id);
      const { reason } = found(ties[0]);
      const shared = ties.filter((tie) => tie.reason === reason).map((tie) => tie.shared);
      return row ? [{ ...toNoteRow(row), reason, shared: shared.filter(Boolean).slice(0, 3) }] : [];
    })
    .slice(0, MOST_RELATED);
}

const DEPENDS_ON: Subject[] = ["note", "discussion", "paper", "schedule"];
const rememberedRelated = untilChanged("related", () => DEPENDS_ON, findRelated);

export const listRelated = shortList({
  summary:
    "List a few talks and paper notes that share a note's paper, citations, authors, topics or rare words.",
  role: "guest",
  input: field.byId,
  run: async (context, { id }) => ({ items: await rememberedRelated(context, id) }),
  shows: DEPENDS_ON,
});
