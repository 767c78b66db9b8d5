// A question in a paper's margin belongs to a talk on that paper. While there is none, a paper note holds it.
import { found } from "@/lib/core/errors";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Prisma } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type ReadScope, type Scope } from "@/lib/platform/scope";
import { BLANK, insertNotes } from "./text";

/** A paper note that nobody started or has written in. Its title may have followed a correction of the paper. */
export const holder = {
  kind: "paper",
  summary: "",
  revisions: { some: { authorId: null }, every: { summary: "" } },
  importId: null,
} satisfies Prisma.NoteWhereInput;

/** A comment on a paper as a whole, made under its suggestion. It is about choosing, so no talk takes it over. */
export const onSuggestion = { isComment: true, mark: null } satisfies Prisma.QuestionWhereInput;

/** It has no author, who might have asked anonymously. */
export async function startHolder(scope: Scope, paperId: string) {
  const { db } = scope;
  const { title } = found(await db.paper.findUnique({ where: { id: paperId }, select: { title: true } }));
  const nobody = { ...scope, actor: undefined };
  const [id = ""] = await insertNotes(nobody, [{ kind: "paper", text: { ...BLANK, title } }]);
  await db.notePaper.create({ data: { noteId: id, paperId } });
  return id;
}

/** The notices of the questions, and of their replies, lead to the new note. */
async function moveQuestions({ db }: Scope, where: Prisma.QuestionWhereInput, from: string, to: string) {
  const questions = await withBin(db).question.findMany({
    where: { ...where, noteId: from },
    select: { id: true, comments: { select: { id: true } } },
  });
  await db.question.updateMany({ where: { ...where, noteId: from }, data: { noteId: to } });
  const paths = questions
    .flatMap((question) => [question, ...question.comments])
    .map(({ id }) => `/notes/${from}#${id}`);
  for (const table of ["Notification", "Delivery"])
    await db.$executeRawUnsafe(
      `UPDATE "${table}" SET notice = jsonb_set(notice, '{path}', to_jsonb(replace(notice->>'path', $1, $2)))
       WHERE notice->>'path' = ANY($3)`,
      from,
      to,
      paths,
    );
}

/** A talk that is still to be given leaves the questions on a paper that it has dropped to that paper's next talk. */
async function releaseMarginQuestions(scope: Scope, talkId: string) {
  const { db, today } = scope;
  const session = { date: { gte: today }, OR: [{ meeting: null }, { meeting: { endedAt: null } }] };
  const question = { noteId: talkId, discussedAt: null, note: { session } };
  const dropped = await db.paper.findMany({
    where: { marks: { some: { question } }, notes: { none: { noteId: talkId } } },
    select: { id: true },
  });
  for (const { id: paperId } of dropped)
    await moveQuestions(
      scope,
      { discussedAt: null, mark: { paperId } },
      talkId,
      await startHolder(scope, paperId),
    );
}

/**
 * After a talk's papers have changed. It takes over what was asked in their margins while nobody was to present
 * them, and the note that held those questions goes if it has nothing else.
 */
export async function adoptMarginQuestions(scope: Scope, talkId: string) {
  const { db } = scope;
  await releaseMarginQuestions(scope, talkId);
  const holders = await db.note.findMany({
    where: {
      ...holder,
      questions: { some: { mark: { paper: { notes: { some: { note: { id: talkId, kind: "talk" } } } } } } },
    },
    select: { id: true },
  });
  for (const { id } of holders) {
    await moveQuestions(scope, { NOT: onSuggestion }, id, talkId);
    const none = { none: {} };
    const where = { id, questions: none, takeaways: none, attachments: none, topics: none, presenters: none };
    if (await withBin(db).note.count({ where }))
      await db.note.delete({ where: { id }, select: { id: true } });
  }
}

const nextTalkOwedQuestions = ({ db, today }: ReadScope) =>
  db.note.findFirst({
    where: {
      session: { date: { gte: today }, cancelledAt: null },
      papers: {
        some: {
          paper: { marks: { some: { question: { deletedAt: null, note: { ...holder, deletedAt: null } } } } },
        },
      },
    },
    select: { id: true },
    orderBy: { session: { date: "asc" } },
  });

/** A talk may also come by its paper through a merge or an import, or by returning from the bin. */
export async function handOverMarginQuestions(runtime: Runtime) {
  const talk = await nextTalkOwedQuestions(readScope(runtime, await runtime.db.lab.findFirstOrThrow()));
  if (talk) await write(runtime, (scope) => adoptMarginQuestions(scope, talk.id));
}
