// The day of the meeting that a file belongs to, by its path and by what it says.
import { daysBetween } from "../../dates";
import { resolveDates, type Dated } from "../calendar";
import type { Reading } from "../draft";
import type { WrittenDate } from "../words/written-date";
import { dateInPath } from "./paths";

/** A page's date that is further from its folder's is when the paper came out. */
const MOST_DAYS_APART = 14;

const spellingsOf = ({ readings }: WrittenDate) =>
  readings.map(({ year, month, day }) =>
    new Date(Date.UTC(year ?? 0, month - 1, day)).toISOString().slice(0, 10),
  );

/** `stated` has each file, with the date that it gives. One that can be read in two ways is the one that is `known`. */
export function daysOf(
  stated: Map<string, WrittenDate | null | undefined>,
  known: Set<unknown>,
  reading: Omit<Reading, "file">,
) {
  function resolve(dateOf: (file: string) => Omit<Dated, "line"> | null | undefined) {
    const written = [...stated.keys()].flatMap((file) => {
      const found = dateOf(file);
      return found
        ? { ...found, file, line: 1, day: spellingsOf(found.when).find((day) => known.has(day)) }
        : [];
    });
    const open = written.filter(({ day }) => !day);
    const file = open.find(({ when }) => when.readings.length > 1)?.file ?? "";
    const resolved = resolveDates({ ...reading, file }, open, undefined, false);
    for (const day of resolved.values()) known.add(day);
    return new Map(written.map((one) => [one.file, one.day ?? resolved.get(one)]));
  }
  const inPaths = resolve(dateInPath);
  const inPages = resolve((file) => {
    const when = stated.get(file);
    return when && { when };
  });
  return (file: string) => {
    const inPath = inPaths.get(file);
    const inPage = inPages.get(file);
    return (
      (inPage && !(inPath && Math.abs(daysBetween(inPath, inPage)) > MOST_DAYS_APART) ? inPage : inPath) ||
      null
    );
  };
}
