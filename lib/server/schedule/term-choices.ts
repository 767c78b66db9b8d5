// The turns that an organiser has placed by hand in a term's preview. The rota fills in around them.
import { fieldError } from "@/lib/core/errors";
import type { Turn, TermSession } from "@/lib/core/schedule/rota";

export interface Choice {
  date: string;
  personId: string;
}

/** Each session with its choices booked, and those as turns. */
export function bookChoices(sessions: TermSession[], choices: Choice[], memberIds: string[]) {
  const booked = sessions.map(({ date, presenterIds, openSlots }) => ({
    date,
    presenterIds: [...presenterIds],
    openSlots,
    chosen: [] as Turn[],
  }));
  for (const { date, personId } of choices) {
    const session = booked.find((one) => one.date === date && one.openSlots > 0);
    if (!session || !memberIds.includes(personId) || session.presenterIds.includes(personId))
      throw fieldError("conflict", "chosen", "rota.choiceStale", { date });
    session.openSlots -= 1;
    session.presenterIds.push(personId);
    session.chosen.push({ personId, lastTalk: null, awayIds: [], isChosen: true });
  }
  return booked;
}
