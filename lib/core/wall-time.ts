import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";

interface WallTime {
  date: string;
  time: string | null;
  timeZone: string | null;
}

/** Also reads the abbreviations, such as JST, that `Intl` knows and Temporal does not. Old notices hold them. */
const fullName = (timeZone: string) => new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;

const fullNames = new LRUCache<string, string>({ max: 1000, memoMethod: fullName });

// The polyfill takes a tenth of a millisecond for each, which adds up in a list.
const instants = new LRUCache<string, string>({
  max: 5000,
  memoMethod: (zoned) => new Date(Temporal.ZonedDateTime.from(zoned).epochMilliseconds).toISOString(),
});

/** The ISO instant at which a session starts, or null when it has only a date. */
export function startsAt({ date, time, timeZone }: WallTime) {
  return time && timeZone ? instants.memo(`${date}T${time}[${fullNames.memo(timeZone)}]`) : null;
}

/** Abbreviations are refused, as they are ambiguous: `Intl` takes BST for Bangladesh, and CST for Chicago. */
export function isTimeZone(name: string) {
  try {
    fullName(name);
    Temporal.ZonedDateTime.from(`2000-01-01T00:00[${name}]`);
    return true;
  } catch {
    return false;
  }
}
