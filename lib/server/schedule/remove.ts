// For what was planned by mistake. Only turns that hold nothing are ever deleted.
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import type { Prisma } from "@/lib/platform/db/types";
import { dropUnsent, notifyEach } from "../notices/notify";
import { command, type Context } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { loadSession, sessionRow, toSession } from "../sessions/view";
import { announceDropped, announceSession, programmeOf, sessionTopic, talkTopic, turnNotices } from "./news";
import { loadSeries } from "./rota";
import { closeOffers } from "./turn-news";
import { blankSession, fromToday, isUpcoming, written } from "./turns";

async function deleteUnwritten(context: Context, where: Prisma.SessionWhereInput) {
  const { db } = context;
  const unwritten = await withBin(db).session.findMany({
    where: { ...where, talks: { none: written } },
    select: { id: true },
  });
  const sessions = (
    await db.session.findMany({
      where: { id: { in: unwritten.map(({ id }) => id) } },
      select: sessionRow,
      orderBy: { date: "asc" },
    })
  ).map(toSession);
  const ids = sessions.map(({ id }) => id);
  const talkIds = sessions.flatMap(({ talks }) => talks.map(({ id }) => id));
  await closeOffers(context, talkIds);
  await dropUnsent(context, { topic: { in: [...ids.map(sessionTopic), ...talkIds.map(talkTopic)] } });
  await db.note.deleteMany({ where: { sessionId: { in: ids } } });
  await db.session.deleteMany({ where: { id: { in: ids } } });

  const turns = sessions
    .filter((session) => isUpcoming(session, context))
    .flatMap((session) => session.talks.flatMap(presenterIdsIn).map((personId) => ({ personId, session })));
  await notifyEach(context, turnNotices("turnsDropped", turns));
  return sessions;
}

export const deleteSession = command({
  summary:
    "Delete a session that was entered by mistake. It is refused if any of its talks has writing in it.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const session = await loadSession(context.db, id);
    const deleted = await deleteUnwritten(context, { id, intro: "" });
    if (!deleted.length) throw new AppError("conflict", "schedule.hasWriting");
    const values = { ...programmeOf(session), shifted: false };
    if (!session.cancelled)
      await announceSession(context, session, { kind: "sessionCancelled", values, path: "/schedule" });
    return {};
  },
});

async function clearUpcoming(context: Context, seriesId: string) {
  const { db } = context;
  const { name } = await loadSeries(db, seriesId);
  const candidates = await db.session.findMany({
    where: { seriesId, ...fromToday(context) },
    select: { id: true, date: true, time: true, timeZone: true },
  });
  const ahead = candidates.filter((session) => isAhead(session, context)).map(({ id }) => id);
  const deleted = await deleteUnwritten(context, { id: { in: ahead }, ...blankSession });

  await announceDropped(
    context,
    name,
    deleted.filter(({ cancelled }) => !cancelled),
  );
  return { deleted: deleted.length, kept: ahead.length - deleted.length };
}

export const clearSeries = command({
  summary:
    "Delete a series' upcoming sessions, so that it can be planned afresh. Those with writing are kept.",
  role: "organiser",
  input: z.object({ seriesId: field.id }),
  run: (context, { seriesId }) => clearUpcoming(context, seriesId),
});

export const deleteSeries = command({
  summary: "Delete a series and its unwritten upcoming sessions. Its other sessions stay, in no series.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const outcome = await clearUpcoming(context, id);
    await context.db.session.updateMany({ where: { seriesId: id }, data: { slots: null } });
    await context.db.series.delete({ where: { id } });
    return outcome;
  },
});
