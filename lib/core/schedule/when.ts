import { dateAt, daysBetween, formatDate, timeAt } from "../dates";
import type { Language } from "../languages";
import { translatorFor } from "../translate";
import { startsAt } from "../wall-time";

export type When = {
  date: string;
  time: string | null;
  timeZone: string | null;
};

export interface Reader {
  language: Language;
  timeZone: string;
}

export const whenOf = ({ date, time, timeZone }: When): When => ({ date, time, timeZone });

/** The day and time at which a session starts in some zone. One with no time keeps its date everywhere. */
export function inZone(when: When, timeZone: string) {
  const instant = startsAt(when);
  if (!instant) return { date: when.date, time: when.time };
  return { date: dateAt(new Date(instant), timeZone), time: timeAt(new Date(instant), timeZone) };
}

/** By the calendar of some zone. It is 0 for a session that is under way. */
export const daysUntil = (when: When, now: Date, timeZone: string) =>
  Math.max(0, daysBetween(dateAt(now, timeZone), inZone(when, timeZone).date));

const dayAndTime = (
  { date, time }: Pick<When, "date" | "time">,
  language: Language,
  style: "day" | "date" = "day",
) => [formatDate(date, language, style), time].filter(Boolean).join(" ");

/** A session's start on the reader's own clock, or null when that clock shows the same. */
export function readersTime(when: When, { language, timeZone }: Reader) {
  if (!when.timeZone || when.timeZone === timeZone) return null;
  const theirs = dayAndTime(inZone(when, timeZone), language);
  return theirs === dayAndTime(inZone(when, when.timeZone), language) ? null : theirs;
}

export function formatWhen(when: When, reader: Reader, style?: "day" | "date") {
  const start = dayAndTime(when, reader.language, style);
  const time = readersTime(when, reader);
  return time ? `${start} (${translatorFor(reader.language)("schedule.yourTime", { time })})` : start;
}

interface Moment {
  now: Date;
  today: string;
}

/** A session with no time counts as ahead for the whole of its day. */
export function isAhead(when: When, { now, today }: Moment) {
  const instant = startsAt(when);
  return instant ? new Date(instant) > now : when.date >= today;
}

const USUAL_MINUTES = 60;

export function endsAt(session: When & { minutes: number | null }) {
  const start = startsAt(session);
  return start ? new Date(Date.parse(start) + (session.minutes ?? USUAL_MINUTES) * 60_000) : null;
}

export function isOver(session: When & { minutes: number | null }, { now, today }: Moment) {
  const end = endsAt(session);
  return end ? end <= now : session.date < today;
}

type Booking = When & { id: string; seriesId: string | null; minutes: number | null; cancelled: boolean };

/** Whether two sessions of one series overlap. */
export function clash(one: Booking, other: Booking) {
  if (one.id === other.id || !one.seriesId || one.seriesId !== other.seriesId) return false;
  if (one.cancelled || other.cancelled || one.date !== other.date) return false;
  const startsBeforeEnd = (first: Booking, second: Booking) =>
    Date.parse(startsAt(first) ?? "") < Number(endsAt(second));
  return startsBeforeEnd(one, other) && startsBeforeEnd(other, one);
}
