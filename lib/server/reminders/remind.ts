import { z } from "zod";
import { DAY } from "@/lib/core/dates";
import { command, query } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type Scope } from "@/lib/platform/scope";
import { currentReminders } from "./agenda";
import { announce, canMail, notifyEach } from "../notices/notify";

const KEEP_MS = 365 * DAY;

/** Marks a reminder's mail and posts, which are checked again when they are sent. */
export const REMINDER_TOPIC = "reminder:";

async function ungiven(scope: Scope) {
  const reminders = await currentReminders(scope);
  const given = await scope.db.reminder.findMany({ where: { key: { in: reminders.map(({ key }) => key) } } });
  const said = new Map(given.map(({ key, facts }) => [key, facts]));
  return reminders.filter(({ key, facts = null }) => said.get(key) !== facts);
}

/** Gives each due reminder once, and again if its facts change. It looks before it takes the write lock, and again under it. */
export async function giveReminders(runtime: Runtime) {
  if (!(await ungiven(readScope(runtime, await runtime.db.lab.findFirstOrThrow()))).length) return;
  await write(runtime, async (scope) => {
    const { db, now } = scope;
    const reminders = await ungiven(scope);
    const outranked = reminders.flatMap(({ outranks }) => outranks ?? []);
    await db.reminder.deleteMany({ where: { key: { in: reminders.map(({ key }) => key) } } });
    await db.reminder.createMany({
      data: [
        ...reminders.map(({ key, facts }) => ({ key, facts, givenAt: now })),
        ...outranked.map((key) => ({ key, givenAt: now })),
      ],
      skipDuplicates: true,
    });
    const due = reminders
      .filter(({ key }) => !outranked.includes(key))
      .map(({ key, personId, notice }) => ({ personId, notice, topic: REMINDER_TOPIC + key }));
    await notifyEach(
      scope,
      due.flatMap(({ personId, ...reminder }) => (personId ? [{ personId, ...reminder }] : [])),
    );
    for (const { personId, notice, topic } of due) if (!personId) await announce(scope, notice, { topic });

    const longAgo = { lt: new Date(now.getTime() - KEEP_MS) };
    await db.reminder.deleteMany({ where: { givenAt: longAgo } });
    await db.notification.deleteMany({ where: { createdAt: longAgo } });
  });
}

export const getReminderSettings = query({
  summary: "Get the reminders' lead times in days, and whether mail is set up.",
  role: "organiser",
  input: z.object({}),
  async run(context) {
    const { turnNoticeDays, paperNoticeDays, labNoticeDays, writeUpGraceDays } = context.lab;
    return { turnNoticeDays, paperNoticeDays, labNoticeDays, writeUpGraceDays, canMail: canMail(context) };
  },
  shows: [],
});

const days = z.int().min(0).max(60);

export const updateReminderSettings = command({
  summary: "Change the reminders' lead times, in days. 0 turns a reminder off.",
  role: "organiser",
  input: z
    .object({ turnNoticeDays: days, paperNoticeDays: days, labNoticeDays: days, writeUpGraceDays: days })
    .partial(),
  async run({ db, lab }, data) {
    await db.lab.update({ where: { id: lab.id }, data });
    return {};
  },
});
