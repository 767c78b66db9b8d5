// Turns the dates of one table or list into calendar dates. They are decided together, as they were written.
import { daysBetween } from "../dates";
import { DATE_ORDERS, type DateOrder, type Reading } from "./draft";
import { exists, type Day, type WrittenDate } from "./words/written-date";
import type { Year } from "./words/written-year";

export interface Dated {
  line: number;
  when: WrittenDate;
  /** What the headings above it say. */
  year?: Year;
}

const iso = ({ year, month, day }: Day) =>
  `${year ?? 2000}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;

const readingIn = (order: DateOrder, { readings }: WrittenDate) =>
  readings.find((reading) => reading.order === order) ?? readings[0];

/** The share of steps between dates that are about a week to a month long. Steps of a year count against. */
function rhythm(order: DateOrder, dates: WrittenDate[]) {
  const days = [...new Set(dates.flatMap((when) => readingIn(order, when) ?? []).map(iso))];
  const steps = days.slice(1).map((day, index) => Math.abs(daysBetween(days[index] ?? day, day)));
  if (steps.length && steps.every((step) => step > 250)) return -1;
  const fit = (step: number) => (step < 5 || step > 45 ? 0 : step % 7 ? 0.4 : 1);
  return steps.length < 2 ? 0 : steps.reduce((sum, step) => sum + fit(step), 0) / steps.length;
}

function chooseOrder({ file, answers, draft }: Reading, entries: Dated[], isEastAsian: boolean): DateOrder {
  const open = entries.filter(({ when }) => when.readings[0]?.order);
  const count = (order: DateOrder, among = open) =>
    among.filter(({ when }) => when.readings.some((reading) => reading.order === order)).length;
  // After 24.01.04, the year may be left out: 01.09.
  const full = open.filter(({ when }) => when.readings[0]?.year);
  const mayOpenWithYear = count("ymd") > (isEastAsian ? 0 : count("mdy", full));
  const shortened = mayOpenWithYear ? open.filter(({ when }) => !when.readings[0]?.year) : [];
  const fits = (order: DateOrder) => count(order) + (order === "ymd" ? count("mdy", shortened) : 0);
  const most = Math.max(...DATE_ORDERS.map(fits));
  const dates = entries.map(({ when }) => when);
  // Where dots divide a date, the day usually comes first.
  const usual = /\..*\./.test(open[0]?.when.text ?? "") ? "dmy" : "mdy";
  const ranked = DATE_ORDERS.filter((order) => fits(order) === most)
    .map((order) => ({ order, rhythm: rhythm(order, dates) }))
    .toSorted((a, b) => b.rhythm - a.rhythm || Number(b.order === usual) - Number(a.order === usual));
  const [best = { order: "mdy" as const, rhythm: 0 }, second] = ranked;
  const doubtful = open.find(({ when }) => new Set(when.readings.map(iso)).size > 1);
  if (!second || !doubtful) return best.order;

  const isOpen = (order: DateOrder | undefined) => ranked.some((choice) => choice.order === order);
  if (answers.order && isOpen(answers.order)) return answers.order;
  // Chinese, Japanese and Korean put the larger unit first.
  const native = doubtful.when.readings[0]?.year ? "ymd" : "mdy";
  if (isEastAsian && isOpen(native)) return native;
  const isClear = best.rhythm - second.rhythm >= 0.5;
  const reading = readingIn(best.order, doubtful.when);
  const values = { text: doubtful.when.text, month: reading?.month ?? 0, day: reading?.day ?? 0 };
  const finding = isClear
    ? ({ key: "imports.orderInferred" } as const)
    : ({ key: "imports.orderUnknown", asks: "order" } as const);
  draft.warnings.push({ file, line: doubtful.line, values, ...finding });
  return best.order;
}

/** Whether a list runs from its oldest day to its newest. A step of over half a year crosses a new year. */
function runsForwards(days: Day[]) {
  const directions = days.map(({ month, day }, index) => {
    const before = days[index - 1] ?? { month, day };
    const step = month - before.month;
    return Math.sign((Math.abs(step) > 6 ? -step : step) || day - before.day);
  });
  return directions.reduce((sum, direction) => sum + direction, 0) >= 0;
}

/** How many new years have passed at each date, whichever way the list runs. */
function newYears(days: Day[]) {
  const steps = days.map(({ month }, index) => month - (days[index - 1]?.month ?? month));
  const forwards = runsForwards(days);
  let passed = 0;
  return steps.map((step) => {
    if (forwards ? step < -3 : step > 3) passed += forwards ? 1 : -1;
    return passed;
  });
}

/** The year of the first of the days. `passed` counts the new years at each. */
function firstYear(days: Day[], passed: number[], stated: Year | undefined) {
  const known = days.findIndex((day) => day.year);
  if (known >= 0) return (days[known]?.year ?? 0) - (passed[known] ?? 0);
  if (!stated) return null;
  const { number, opensIn, isOfFirst } = stated;
  if (isOfFirst) return number;
  const sorted = passed.toSorted((a, b) => a - b);
  if (!opensIn) return number - (sorted[(passed.length - 1) >> 1] ?? 0);
  const isAfterNewYear = passed.every((count) => count === 0) && days.every(({ month }) => month < opensIn);
  return number + Number(isAfterNewYear) - (sorted[0] ?? 0);
}

/** Gives years to consecutive dates under one heading. */
function fillYears(days: Day[], stated: Year | undefined) {
  const passed = newYears(days);
  let base = firstYear(days, passed, stated);
  return days.map((day, index) => {
    const count = passed[index] ?? 0;
    if (day.year) base = day.year - count;
    return { ...day, year: base === null ? null : base + count };
  });
}

const differsFrom = (order: DateOrder, { readings }: WrittenDate) =>
  readings.every(
    (reading) => reading.order && reading.order !== (order === "ymd" && !reading.year ? "mdy" : order),
  );

/** `fallback` is the year that the document as a whole speaks of. Dates that stay unknown are warned of. */
export function resolveDates(
  reading: Reading,
  all: Dated[],
  fallback: Year | undefined,
  isEastAsian: boolean,
) {
  const { file, answers, draft } = reading;
  const entries = all.filter(({ when }) => when.readings.length);
  const order = chooseOrder(reading, entries, isEastAsian);
  const groups: Dated[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    // Compared as objects: "Fall 2018" and "Spring 2018" are two headings, and no new year lies between them.
    if (last && last[0]?.year === entry.year) last.push(entry);
    else groups.push([entry]);
  }
  const dates = new Map<Dated, string>();
  for (const group of groups) {
    const given = answers.year ? { number: answers.year, isOfFirst: true } : fallback;
    const written = group.flatMap(({ when }) => readingIn(order, when) ?? []);
    const days = fillYears(written, group[0]?.year ?? given);
    for (const [index, entry] of group.entries()) {
      const day = days[index];
      if (day?.year && exists(day)) dates.set(entry, iso(day));
    }
    const first = group[0];
    if (first && days[0]?.year && !first.year && !answers.year && !written.some(({ year }) => year)) {
      const values = { text: first.when.text, year: String(days[0].year) };
      draft.warnings.push({ file, line: first.line, key: "imports.yearInferred", values });
    } else if (first && !days[0]?.year) {
      const values = { text: first.when.text };
      draft.warnings.push({ file, line: first.line, key: "imports.yearUnknown", values, asks: "year" });
      for (const entry of group) dates.set(entry, "");
    }
  }
  for (const entry of all) {
    const { line, when } = entry;
    const values = { text: when.text };
    if (!dates.has(entry)) draft.warnings.push({ file, line, key: "imports.noSuchDate", values });
    else if (differsFrom(order, when)) {
      draft.warnings.push({ file, line, key: "imports.orderDiffers", values });
    }
  }
  return dates;
}
