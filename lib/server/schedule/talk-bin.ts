// What the schedule does when a talk goes to the bin, or comes back. Any other note passes through untouched.
import { AppError } from "@/lib/core/errors";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { obstacleTo, presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Context, ReadContext } from "@/lib/platform/operation";
import { enforceRules, loadOccupancy } from "./rules";
import { closeOffers, tellOfTurns } from "./turn-news";
import { loadTalks, reviseSessions, type Talk } from "./turns";
import { makePaperNote } from "./writing";

const binned = { deletedAt: { not: null } };

function refuseOthersTurn(context: ReadContext, talk: Talk) {
  if (isAhead(talk.session, context) && !canArrangeTalk(context.actor, talk.presenters))
    throw new AppError("forbidden", "schedule.notYourTalk");
}

/** `moveToBin` does the deleting. Binning an upcoming talk gives up its turn. */
export async function binningNote(context: Context, id: string, moveToBin: () => Promise<unknown>) {
  const [talk] = await loadTalks(context.db, {}, { id });
  if (!talk) return void (await moveToBin());
  refuseOthersTurn(context, talk);
  await closeOffers(context, [id]);
  await moveToBin();
  await reviseSessions(context, [talk.session.id]);
  await tellOfTurns(context, [{ talk, presenterIds: [] }]);
}

/** Which of these notes in the bin are talks whose slot has been taken, or whose presenter has another by now. */
export async function displacedAmong(context: ReadContext, ids: string[]) {
  const talks = await loadTalks(withBin(context.db), {}, { id: { in: ids }, ...binned });
  const ahead = talks.filter(({ session }) => isAhead(session, context));
  const sessions = await loadOccupancy(
    context.db,
    ahead.map(({ session }) => session.id),
  );
  return ahead
    .filter((talk) =>
      sessions.some((session) => session.id === talk.session.id && obstacleTo([talk], session)),
    )
    .map((talk) => talk.id);
}

/** `bringBack` does the restoring. A talk that cannot have its slot back returns only `asPaperNote`. */
export async function restoringNote(
  context: Context,
  { id, asPaperNote }: { id: string; asPaperNote?: boolean },
  bringBack: () => Promise<unknown>,
) {
  const [talk] = await loadTalks(withBin(context.db), {}, { id, ...binned });
  if (!talk) return void (await bringBack());
  refuseOthersTurn(context, talk);
  const isDisplaced = (await displacedAmong(context, [id])).length > 0;
  if (isDisplaced && !asPaperNote) throw new AppError("conflict", "schedule.displaced");
  await bringBack();
  if (asPaperNote) return makePaperNote(context, talk, presenterIdsIn(talk));
  await enforceRules(context, [{ talkId: id, sessionId: talk.session.id }]);
  await reviseSessions(context, [talk.session.id]);
  await tellOfTurns(context, [{ talk: { ...talk, presenters: [] }, presenterIds: presenterIdsIn(talk) }]);
}
