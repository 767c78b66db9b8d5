// A task is a takeaway that has been given to someone.
import { z } from "zod";
import { fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import { command, type Context } from "@/lib/platform/operation";
import { notify } from "../notices/notify";
import { factsOfRemark } from "./tell";

export async function giveTask(context: Context, id: string, assigneeId: string | null) {
  const { db, actor } = context;
  const select = { body: true, assigneeId: true, note: { select: { id: true, title: true } } };
  const { note, body, ...before } = found(await db.takeaway.findUnique({ where: { id }, select }));
  if (before.assigneeId === assigneeId) return;
  if (assigneeId) {
    const person = await db.person.findUnique({
      where: { id: assigneeId },
      select: { role: true, leftAt: true },
    });
    if (!person) throw fieldError("not_found", "assigneeId", "people.unknown");
    if (person.leftAt || !canWrite(person))
      throw fieldError("invalid", "assigneeId", "discussion.cannotTakeTask");
  }
  await db.takeaway.update({ where: { id }, data: { assigneeId, doneAt: null } });
  const values = factsOfRemark(actor.name, note, body);
  if (assigneeId)
    await notify(context, [assigneeId], { kind: "taskGiven", path: paths.remark(note.id, id), values });
}

export const assignTakeaway = command({
  summary: "Give a takeaway to someone to do, or to nobody with null.",
  role: "member",
  input: z.object({ id: field.id, assigneeId: field.clearable(field.id) }),
  async run(context, { id, assigneeId }) {
    await giveTask(context, id, assigneeId);
    return {};
  },
});

export const tickTakeaway = command({
  summary: "Tick a takeaway that was given to someone, or take the tick back.",
  role: "member",
  input: z.object({ id: field.id, done: z.boolean().default(true) }),
  async run({ db, now }, { id, done }) {
    const task = found(
      await db.takeaway.findUnique({ where: { id }, select: { assigneeId: true, doneAt: true } }),
    );
    if (!task.assigneeId) throw fieldError("conflict", "id", "discussion.noTask");
    await db.takeaway.update({ where: { id }, data: { doneAt: done ? (task.doneAt ?? now) : null } });
    return {};
  },
});
