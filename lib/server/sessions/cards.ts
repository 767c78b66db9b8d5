// A talk as Home and the archive show it: its paper, its picture, its first takeaway and its signs of life.
import { activityOf } from "@/lib/core/activity";
import { found } from "@/lib/core/errors";
import { subjectsOf } from "@/lib/core/subjects";
import { mediaOf } from "@/lib/core/talk-media";
import type { Prisma, ReadDatabase } from "@/lib/platform/db/types";
import { askerSelect, shownAsker } from "../notes/remarks";
import { paperFacts, toAttachment, toPaperFacts, wholeNote } from "../notes/view";
import type { SessionView } from "./view";

const card = {
  id: true,
  slidesUrl: true,
  recordingUrl: true,
  papers: { ...wholeNote.papers, select: { paper: { select: paperFacts } } },
  topics: wholeNote.topics,
  attachments: wholeNote.attachments,
  takeaways: { where: { assigneeId: null }, select: { bodyHtml: true }, orderBy: { serial: "asc" }, take: 1 },
  questions: { select: { ...askerSelect, isComment: true }, orderBy: { serial: "asc" } },
} satisfies Prisma.NoteSelect;

function toCard(note: Prisma.NoteGetPayload<{ select: typeof card }>) {
  const papers = note.papers.map(({ paper }) => toPaperFacts(paper));
  return {
    papers,
    topics: note.topics.map(({ topic }) => topic),
    media: mediaOf({ ...note, papers, attachments: note.attachments.map(toAttachment) }),
    takeawayHtml: note.takeaways[0]?.bodyHtml ?? null,
    activity: activityOf(note.questions.map((question) => ({ ...question, author: shownAsker(question) }))),
  };
}

const talksOf = (sessions: { talks: { id: string }[] }[]) => sessions.flatMap(({ talks }) => talks);

export async function withCards(db: ReadDatabase, sessions: SessionView[]) {
  const ids = talksOf(sessions).map(({ id }) => id);
  const notes = await db.note.findMany({ where: { id: { in: ids } }, select: card });
  const cards = new Map(notes.map((note) => [note.id, toCard(note)]));
  return sessions.map((session) => ({
    ...session,
    // One may have gone to the bin between the two reads.
    talks: session.talks
      .filter(({ id }) => cards.has(id))
      .map((talk) => ({ ...talk, ...found(cards.get(talk.id)) })),
  }));
}

export const subjectsOfCards = (sessions: { talks: { id: string }[] }[]) => [
  ...subjectsOf("note", talksOf(sessions)),
  ...subjectsOf("activity", talksOf(sessions)),
];

export type SessionCard = Awaited<ReturnType<typeof withCards>>[number];
export type TalkCard = SessionCard["talks"][number];
