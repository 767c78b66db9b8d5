import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Prisma } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import { command, type Context } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { findRemark, type RemarkKind } from "./kinds";
import { giveTask } from "./tasks";
import { tellOf } from "./tell";

export const remarkInput = { id: field.chosenId.optional(), body: field.remark };

export async function renderRemark({ runtime }: Context, input: { id?: string; body: string }) {
  const id = input.id ?? newId();
  const rendered = await runtime.render(input.body, id);
  return { id, rendered, body: input.body, isRetriable: input.id !== undefined };
}

type Prepared = Awaited<ReturnType<typeof renderRemark>>;

async function isRepeat({ db, actor }: Context, kind: RemarkKind, { id, body, isRetriable }: Prepared) {
  const earlier = isRetriable && (await findRemark(withBin(db), kind, id));
  if (earlier && (earlier.authorId !== actor.id || earlier.body !== body)) throw new AppError("conflict");
  return Boolean(earlier);
}

const columnsOf = ({ now }: Context, { id, body, rendered }: Prepared) => ({
  id,
  body,
  bodyHtml: rendered.html,
  createdAt: now,
});

const noteAndPresenters = { id: true, title: true, presenters: { select: { personId: true } } } as const;

type Asked = Pick<
  Prisma.QuestionUncheckedCreateInput,
  "noteId" | "pointer" | "quote" | "isComment" | "isAloud"
> & { anonymous: boolean };

/** Says whether it is new, and not a retry. `hearerIds` are told of it in place of the presenters. */
export async function postQuestion(context: Context, asked: Asked, prepared: Prepared, hearerIds?: string[]) {
  const { db, actor } = context;
  if (await isRepeat(context, "question", prepared)) {
    if (asked.anonymous && (await db.question.count({ where: { id: prepared.id, anonymous: false } })))
      throw new AppError("conflict", "errors.postedWithName");
    return false;
  }
  const note = found(await db.note.findUnique({ where: { id: asked.noteId }, select: noteAndPresenters }));
  await db.question.create({
    data: { ...columnsOf(context, prepared), ...asked, askerId: actor.id },
    select: { id: true },
  });
  const personIds = asked.isComment || asked.isAloud ? [] : note.presenters.map(({ personId }) => personId);
  await tellOf(context, {
    ...prepared,
    note,
    anonymous: asked.anonymous,
    concerned: hearerIds ? { kind: "replied", personIds: hearerIds } : { kind: "questionAsked", personIds },
  });
  return true;
}

export const askQuestion = command({
  summary:
    "Ask a question on a note, with or without your name. With `aloud`, note one that was asked in the room.",
  role: "member",
  input: z.object({
    ...remarkInput,
    noteId: field.id,
    pointer: field.clearable(field.name).optional(),
    quote: field.clearable(field.line(2000)).optional(),
    anonymous: z.boolean().default(false),
    aloud: z.boolean().default(false),
  }),
  prepare: renderRemark,
  async run(context, { noteId, pointer, quote, anonymous, aloud }, prepared) {
    await postQuestion(context, { noteId, pointer, quote, anonymous, isAloud: aloud }, prepared);
    return { id: prepared.id };
  },
});

interface Thread {
  id: string;
  title: string | null;
  personIds: (string | null)[];
  hiddenAskerId: string | null;
}

/**
 * A question's note, with everyone who has spoken in its thread. One statement, for speed.
 * Whoever asked without a name stays `anonymous` in the thread.
 */
export async function joinThread({ db, actor }: Context, questionId: string) {
  const [thread] = await db.$queryRaw<Thread[]>`
    SELECT n.id, n.title, CASE WHEN q.anonymous THEN q."askerId" END AS "hiddenAskerId",
      ARRAY[q."askerId", q."answererId"]
      || ARRAY(SELECT "authorId" FROM "Comment" WHERE "questionId" = q.id AND "deletedAt" IS NULL) AS "personIds"
    FROM "Question" q JOIN "Note" n ON n.id = q."noteId"
    WHERE q.id = ${questionId} AND q."deletedAt" IS NULL AND n."deletedAt" IS NULL`;
  const { personIds, hiddenAskerId, ...note } = found(thread);
  return { note, anonymous: hiddenAskerId === actor.id, concerned: { kind: "replied" as const, personIds } };
}

export const addComment = command({
  summary: "Comment under a question. Under your own anonymous question, your name is not shown.",
  role: "member",
  input: z.object({ ...remarkInput, questionId: field.id }),
  prepare: renderRemark,
  async run(context, { questionId }, prepared) {
    if (await isRepeat(context, "comment", prepared)) return { id: prepared.id };
    const thread = await joinThread(context, questionId);
    await context.db.comment.create({
      data: {
        ...columnsOf(context, prepared),
        questionId,
        authorId: context.actor.id,
        anonymous: thread.anonymous,
      },
      select: { id: true },
    });
    await tellOf(context, { ...prepared, ...thread });
    return { id: prepared.id };
  },
});

export const addTakeaway = command({
  summary: "Add a takeaway to a note. With `assigneeId` it is that person's task.",
  role: "member",
  input: z.object({ ...remarkInput, noteId: field.id, assigneeId: field.clearable(field.id).default(null) }),
  prepare: renderRemark,
  async run(context, { noteId, assigneeId }, prepared) {
    const { db, actor } = context;
    if (await isRepeat(context, "takeaway", prepared)) return { id: prepared.id };
    const note = found(
      await db.note.findUnique({ where: { id: noteId }, select: { id: true, title: true } }),
    );
    await db.takeaway.create({
      data: { ...columnsOf(context, prepared), noteId, authorId: actor.id },
      select: { id: true },
    });
    await tellOf(context, { ...prepared, note });
    if (assigneeId) await giveTask(context, prepared.id, assigneeId);
    return { id: prepared.id };
  },
});
