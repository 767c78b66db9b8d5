// Writing keeps its author's name. When a turn passes wholly to others, the draft stays with those who had it.
import { found } from "@/lib/core/errors";
import { paths } from "@/lib/core/paths";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { whenOf } from "@/lib/core/schedule/when";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { BLANK, insertNotes } from "../notes/text";
import { notify } from "../notices/notify";
import { written, type Talk } from "./turns";

const drafted = {
  OR: [
    { summary: { not: "" } },
    { slidesUrl: { not: null } },
    { recordingUrl: { not: null } },
    { attachments: { some: { deletedAt: null } } },
  ],
};

/** The presenters or, of a talk that has none, whoever wrote in it. */
async function authorsOf({ db }: Scope, talk: Talk) {
  if (talk.presenters.length) return presenterIdsIn(talk);
  const noteId = talk.id;
  const revisions = await db.revision.findMany({
    where: { noteId, summary: { not: "" } },
    select: { authorId: true },
    distinct: "authorId",
  });
  const typists = await db.coauthor.findMany({ where: { noteId }, select: { personId: true } });
  const files = await db.attachment.findMany({ where: { noteId }, select: { uploaderId: true } });
  const ids = [
    ...revisions.map((one) => one.authorId),
    ...typists.map((one) => one.personId),
    ...files.map((one) => one.uploaderId),
  ];
  return [...new Set(ids.filter((id) => id !== null))];
}

/** Takes a talk out of its session, whole, as a paper note of these people. They are told where it went. */
export async function makePaperNote(scope: Scope, talk: Talk, authorIds: string[]) {
  const { db } = scope;
  await db.note.update({ where: { id: talk.id }, data: { kind: "paper", sessionId: null, position: 0 } });
  await db.presenter.createMany({
    data: authorIds.map((personId, position) => ({ noteId: talk.id, personId, position })),
    skipDuplicates: true,
  });
  const values = { when: whenOf(talk.session), title: talk.title };
  // Even the one who made the change, who would otherwise have to look for it.
  await notify({ ...scope, actor: undefined }, authorIds, { kind: "writingKept", values, path: talk.url });
}

/**
 * The talk that the next presenters get: this one, or a fresh one in its place if this one leaves with its authors.
 * Whoever takes a turn over keeps its papers, which the lab may be reading, and its topics. A slot that is given
 * up keeps nothing.
 */
export async function talkFor(scope: Scope, talk: Talk, nextIds: string[]): Promise<Talk> {
  const { db } = scope;
  const isTakenOver = nextIds.length > 0;
  if (presenterIdsIn(talk).some((id) => nextIds.includes(id))) return talk;
  const note = await withBin(db).note.findUnique({
    where: { id: talk.id, ...(isTakenOver ? drafted : written) },
    select: { papers: true, topics: true },
  });
  const authorIds = note ? await authorsOf(scope, talk) : [];
  if (!note || !authorIds.length || authorIds.some((id) => nextIds.includes(id))) return talk;

  await makePaperNote(scope, talk, authorIds);
  const title = isTakenOver ? talk.title : null;
  const [noteId] = await insertNotes(scope, [
    { kind: "talk", sessionId: talk.session.id, position: talk.position, text: { ...BLANK, title } },
  ]);
  const id = found(noteId);
  if (isTakenOver) {
    await db.notePaper.createMany({ data: note.papers.map((one) => ({ ...one, noteId: id })) });
    await db.topicTag.createMany({ data: note.topics.map(({ topicId }) => ({ topicId, noteId: id })) });
  }
  return { ...talk, id, url: paths.note(id), title };
}
