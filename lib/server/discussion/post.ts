import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { newId } from "@/lib/platform/ids";
import { command, type Context } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { findRemark, type RemarkKind } from "./kinds";
import { tellOf } from "./tell";

const remark = {
  /** Chosen by the sender, so that a retry or a double click posts once. */
  id: z
    .string()
    .regex(/^[\w-]{12,64}$/)
    .optional(),
  body: field.remark,
};

async function render({ runtime }: Context, input: { id?: string; body: string }) {
  const id = input.id ?? newId();
  const rendered = await runtime.render(input.body, id);
  return { id, rendered, body: input.body, isRetriable: input.id !== undefined };
}

type Prepared = Awaited<ReturnType<typeof render>>;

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

export const askQuestion = command({
  summary: "Ask a question on a note, with or without your name.",
  role: "member",
  input: z.object({
    ...remark,
    noteId: field.id,
    pointer: field.clearable(field.name).optional(),
    quote: field.clearable(field.line(2000)).optional(),
    anonymous: z.boolean().default(false),
  }),
  prepare: render,
  async run(context, { noteId, pointer, quote, anonymous }, prepared) {
    const { db, actor } = context;
    if (await isRepeat(context, "question", prepared)) return { id: prepared.id };
    const note = found(await db.note.findUnique({ where: { id: noteId }, select: noteAndPresenters }));
    await db.question.create({
      data: { ...columnsOf(context, prepared), noteId, pointer, quote, anonymous, askerId: actor.id },
      select: { id: true },
    });
    const personIds = note.presenters.map(({ personId }) => personId);
    await tellOf(context, { ...prepared, note, anonymous, concerned: { kind: "questionAsked", personIds } });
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
  input: z.object({ ...remark, questionId: field.id }),
  prepare: render,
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
  summary: "Add a takeaway to a note.",
  role: "member",
  input: z.object({ ...remark, noteId: field.id }),
  prepare: render,
  async run(context, { noteId }, prepared) {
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
    return { id: prepared.id };
  },
});
