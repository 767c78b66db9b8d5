// What the schedule does when a person leaves, becomes a guest, or is merged with another.
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead, whenOf } from "@/lib/core/schedule/when";
import type { Context } from "@/lib/platform/operation";
import { notifyOrganisers } from "../notices/notify";
import { changeTurns } from "./change";
import { closeOffers } from "./turn-news";
import { fromToday, loadTalks, upcomingTalks, written } from "./turns";

/** Their turns stay until an organiser applies the repair that the schedule now proposes. */
export async function afterMembershipEnds(context: Context, personId: string) {
  const { db } = context;
  const talks = await upcomingTalks(context, personId);
  if (!talks.length) return;
  await closeOffers(
    context,
    talks.map(({ id }) => id),
  );
  const { name, leftAt } = await db.person.findUniqueOrThrow({ where: { id: personId } });
  if (!leftAt) {
    // A guest may be a visiting speaker, so only one whom a series lists is taken to be leaving it.
    const seriesIds = new Set(talks.flatMap(({ session }) => session.seriesId ?? []));
    await db.rotaMember.createMany({
      data: [...seriesIds].map((seriesId) => ({ seriesId, personId, position: 0, status: "leaving" })),
      skipDuplicates: true,
    });
  }
  const values = { who: name, dates: talks.map(({ session }) => whenOf(session)) };
  await notifyOrganisers(context, { kind: "presenterLeft", values, path: "/schedule" });
}

/** Where both people had a turn in one session, the merged person keeps one, with writing in it if any has. */
export async function afterPeopleMerge(context: Context, personId: string) {
  const theirs = { presenters: { some: { personId } } };
  const talks = [
    ...(await loadTalks(context.db, fromToday(context), { ...theirs, ...written })),
    ...(await loadTalks(context.db, fromToday(context), { ...theirs, NOT: written })),
  ].filter(({ session }) => isAhead(session, context));
  const seconds = talks.filter(
    (talk) => talks.find(({ session }) => session.id === talk.session.id) !== talk,
  );
  await changeTurns(
    context,
    seconds.map((talk) => ({ talk, presenterIds: presenterIdsIn(talk).filter((id) => id !== personId) })),
  );
}
