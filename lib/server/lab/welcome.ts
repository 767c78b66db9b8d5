import { z } from "zod";
import { DAY } from "@/lib/core/dates";
import { canWrite } from "@/lib/core/policy";
import { translatorFor } from "@/lib/core/translate";
import { command, query } from "@/lib/platform/operation";

const NEW_FOR_MS = 30 * DAY;

export const getWelcome = query({
  summary:
    "Get the lab's welcome. It is null for organisers, after your first 30 days, and once you have closed it.",
  role: "guest",
  input: z.object({}),
  async run({ db, runtime, lab, actor, now }) {
    const joinedAt = { gt: new Date(now.getTime() - NEW_FOR_MS) };
    const isNew = await db.person.count({
      where: { id: actor.id, role: { not: "organiser" }, welcomedAt: null, joinedAt },
    });
    const usual = canWrite(actor) ? "joining.defaultWelcome" : "joining.guestWelcome";
    const text = lab.welcome ?? translatorFor(actor.language)(usual);
    return { labName: lab.name, html: isNew ? (await runtime.render(text, "welcome")).html : null };
  },
  shows: (_, actor) => [`person:${actor.id}`],
});

export const closeWelcome = command({
  summary: "Take the welcome off your Home.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor, now }) {
    await db.person.update({ where: { id: actor.id }, data: { welcomedAt: now } });
    return {};
  },
});
