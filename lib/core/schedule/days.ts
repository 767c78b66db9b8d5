import { addDays, daysBetween, formatDate } from "../dates";
import type { Language } from "../languages";

/** Both ends count. */
export interface Span {
  from: string;
  to: string;
}

export interface Absence extends Span {
  personId: string;
}

export type Rhythm = {
  /** 1 is Monday. */
  weekday: number;
  everyWeeks: number;
  /** Which of that weekday's dates in each month, in place of `everyWeeks`. */
  weeksOfMonth?: number[];
};

/** -1 is the last. */
export const WEEKS_OF_MONTH = [1, 2, 3, 4, -1] as const;

export const covers = ({ from, to }: Span, date: string) => from <= date && date <= to;

/** A break with no series is the whole lab's. */
export const isBreakOf = (pause: { seriesId: string | null }, seriesId: string | null) =>
  pause.seriesId === null || pause.seriesId === seriesId;

export const awayOn = (absences: Absence[], date: string) =>
  new Set(absences.filter((absence) => covers(absence, date)).map(({ personId }) => personId));

export const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;

/** January 2024 began on a Monday. */
export const formatWeekday = (weekday: number, language: Language) =>
  formatDate(`2024-01-0${weekday}`, language, "weekday");

export const mondayOf = (date: string) => addDays(date, 1 - weekdayOf(date));

const stepOf = ({ everyWeeks, weeksOfMonth }: Rhythm) => (weeksOfMonth?.length ? 7 : everyWeeks * 7);

function isInItsWeek({ weeksOfMonth }: Rhythm, date: string) {
  if (!weeksOfMonth?.length) return true;
  const isLast = addDays(date, 7).slice(0, 7) !== date.slice(0, 7);
  return weeksOfMonth.includes(Math.ceil(Number(date.slice(8)) / 7)) || (isLast && weeksOfMonth.includes(-1));
}

/** The most days from one meeting to the next. */
export const longestGap = (rhythm: Rhythm) => (rhythm.weeksOfMonth?.length ? 35 : stepOf(rhythm));

export const formatWeeks = (weeks: number[], language: Language, nameOf: (week: string) => string) =>
  new Intl.ListFormat(language).format(
    WEEKS_OF_MONTH.filter((week) => weeks.includes(week))
      .map(String)
      .map(nameOf),
  );

/** A series' dates in a span. `anchor` is any day in a week when it meets; without one it starts as soon as it can. */
export function regularDates(rhythm: Rhythm, { from, to }: Span, anchor?: string) {
  const step = stepOf(rhythm);
  const known = addDays(mondayOf(anchor ?? from), rhythm.weekday - 1);
  const period = anchor ? step : 7;
  const first = addDays(known, Math.ceil(daysBetween(known, from) / period) * period);
  const dates = [];
  for (let date = first; date <= to; date = addDays(date, step)) dates.push(date);
  return dates.filter((date) => isInItsWeek(rhythm, date));
}

/** The first date after `last` that keeps the rhythm and is not in a break. */
export function nextRegularDate(rhythm: Rhythm, last: string, breaks: Span[]) {
  let date = addDays(mondayOf(last), rhythm.weekday - 1);
  do date = addDays(date, stepOf(rhythm));
  while (!isInItsWeek(rhythm, date) || breaks.some((span) => covers(span, date)));
  return date;
}

/** The month that is `count` months from this one. Both are YYYY-MM. */
export function addMonths(month: string, count: number) {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return first.toISOString().slice(0, 7);
}

export const daysOf = (month: string): Span => ({
  from: `${month}-01`,
  to: addDays(`${addMonths(month, 1)}-01`, -1),
});

/** The whole weeks, from Monday, that hold a month. */
export function weeksOf(month: string) {
  const { from, to } = daysOf(month);
  return regularDates({ weekday: 1, everyWeeks: 1 }, { from: mondayOf(from), to }).map((monday) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, day)),
  );
}
