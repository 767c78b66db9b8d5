// What the lab hears when a session changes. Corrections to the past are news to nobody.
import type { Notice, Programme } from "@/lib/core/notices/notice";
import { nextRegularDate } from "@/lib/core/schedule/days";
import { placeOf } from "@/lib/core/schedule/place";
import { isVacant, openSlotsOf } from "@/lib/core/schedule/slots";
import { isAhead, whenOf, type When } from "@/lib/core/schedule/when";
import { announce, dropUnsent, type Addressed, type Notifier } from "../notices/notify";
import type { SessionView } from "../sessions/view";
import type { SeriesRow } from "./rota";

export const programmeOf = (session: SessionView): Programme => ({
  when: whenOf(session),
  title: session.title,
  place: session.place,
  talks: session.talks
    .filter((talk) => !isVacant(talk))
    .map(({ title, presenters }) => ({
      title,
      presenters: presenters.map(({ name }) => name),
    })),
  openSlots: openSlotsOf(session),
});

export const sessionTopic = (id: string) => `session:${id}`;
export const talkTopic = (id: string) => `talk:${id}`;
export const offerTopic = (id: string) => `offer:${id}`;

export async function announceSession(scope: Notifier, session: SessionView, notice: Notice) {
  const topic = sessionTopic(session.id);
  if (isAhead(session, scope)) await announce(scope, notice, { topic, lastDay: session.date });
  else await dropUnsent(scope, { topic });
}

export async function announceDropped(scope: Notifier, name: string, sessions: When[]) {
  const dates = sessions.map(whenOf);
  const notice = { kind: "sessionsDropped", values: { name, dates }, path: "/schedule" } as const;
  if (dates.length) await announce(scope, notice, { lastDay: dates.at(-1)?.date });
}

export async function announceSeries(
  scope: Notifier,
  series: SeriesRow,
  change: "rhythm" | "time" | "place",
) {
  const { id, name, time, timeZone, weekday, everyWeeks, weeksOfMonth } = series;
  const date = nextRegularDate({ weekday, everyWeeks: 1 }, scope.today, []);
  const values = {
    name,
    time,
    timeZone,
    place: placeOf(series),
    example: { date, time, timeZone },
    rhythm: change === "rhythm" ? { weekday, everyWeeks, weeksOfMonth } : undefined,
    isPlaceOnly: change === "place",
  };
  // A later change of room must not take the place of unsent news of the day or time.
  const topic = `${change}:${id}`;
  await announce(scope, { kind: "seriesChanged", values, path: "/schedule" }, { topic });
}

/** One notice for each person, however many of the turns are theirs. */
export function turnNotices(
  kind: "turnsPlanned" | "turnsDropped",
  turns: { personId: string; session: When }[],
): Addressed[] {
  const datesOf = new Map<string, When[]>();
  for (const { personId, session } of turns)
    datesOf.set(personId, [...(datesOf.get(personId) ?? []), whenOf(session)]);
  return [...datesOf].map(([personId, dates]) => ({
    personId,
    notice: { kind, values: { dates }, path: "/schedule" },
    lastDay: dates.at(-1)?.date,
  }));
}
