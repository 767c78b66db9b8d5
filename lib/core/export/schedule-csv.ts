import { stringify } from "csv-stringify/sync";
import type { Translate } from "../translate";

export interface ScheduleRow {
  date: string;
  time: string | null;
  presenters: string[];
  title: string | null;
  link: string | null;
  place: string | null;
  series: string | null;
  cancelled: boolean;
}

const HEADERS = ["date", "time", "presenter", "title", "link", "place", "series", "status"] as const;

// Every cell is quoted, so that none splits where a spreadsheet takes semicolons to separate cells.
const OPTIONS = { escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

/** Starts with a byte order mark, without which Excel garbles Chinese, Japanese and Korean. */
export const scheduleHeader = (t: Translate) =>
  stringify([HEADERS.map((header) => t(`imports.${header}`))], { ...OPTIONS, bom: true });

export function scheduleLines(t: Translate, rows: ScheduleRow[]) {
  const records = rows.map(({ date, time, presenters, title, link, place, series, cancelled }) => [
    date,
    time,
    presenters.join(", "),
    title,
    link,
    place,
    series,
    cancelled ? t("imports.cancelled") : null,
  ]);
  return stringify(records, OPTIONS);
}
