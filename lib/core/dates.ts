import type { Language } from "./languages";

// Dates are YYYY-MM-DD strings, which sort and compare as text. Every date that people read is worded here.

const formatters = new Map<string, Intl.DateTimeFormat>();

/** A formatter costs a hundred times more to build than to use. */
function formatter(locale: string, options: Intl.DateTimeFormatOptions) {
  const key = locale + JSON.stringify(options);
  const found = formatters.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formatters.set(key, found);
  return found;
}

const DATE_STYLES = {
  date: { weekday: "short", year: "numeric", month: "short", day: "numeric" },
  /** The same, where the year goes without saying. */
  day: { weekday: "short", month: "short", day: "numeric" },
  month: { year: "numeric", month: "long" },
  shortMonth: { month: "short" },
  weekday: { weekday: "long" },
  shortWeekday: { weekday: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function formatDate(date: string, language: Language, style: keyof typeof DATE_STYLES = "date") {
  return formatter(language, { ...DATE_STYLES[style], timeZone: "UTC" }).format(new Date(date));
}

export function formatInstant(at: Date | string, language: Language, timeZone: string) {
  const instant = new Date(at);
  return `${formatDate(dateAt(instant, timeZone), language)} ${timeAt(instant, timeZone)}`;
}

/** The calendar date at an instant in a zone. Sweden happens to write dates as ISO does. */
export function dateAt(instant: Date, timeZone: string) {
  return formatter("sv", { year: "numeric", month: "2-digit", day: "2-digit", timeZone }).format(instant);
}

/** The time of day at an instant in a zone, as HH:MM. */
export function timeAt(instant: Date, timeZone: string) {
  return formatter("sv", { hour: "2-digit", minute: "2-digit", timeZone }).format(instant);
}

/** In milliseconds. */
export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY;

export const yearOf = (date: string) => Number(date.slice(0, 4));
