import leven from "leven";
import type { DateOrder } from "../draft";
import { mask, type Range } from "./inline";
import { ERA_YEAR, fullYear, HAN_NUMBER, inDigits } from "./written-year";

export interface Day {
  year: number | null;
  month: number;
  day: number;
}

export interface WrittenDate extends Range {
  /** Each way to read it. There is no order when the spelling leaves no doubt. */
  readings: (Day & { order?: DateOrder })[];
  text: string;
  /** Could as well be a section number or a range, as 3.1 and 1-2 could. */
  loose: boolean;
}

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

/** From 1, or 0 for any other word. A long name may be mistyped, but "Marsh" is no month. */
export function monthOf(name: string) {
  const word = name.toLowerCase();
  const isMistyped = (month: string) =>
    month.length > 6 && leven(word, month) <= (word.length === month.length ? 2 : 1);
  return MONTHS.findIndex((month) => (word.length > 2 && month.startsWith(word)) || isMistyped(month)) + 1;
}

const NAME = String.raw`(?<![a-z])(?<name>[a-z]{3,10})(?![a-z])\.?`;
const YEAR = String.raw`(?<year>19\d\d|20\d\d)(?!\d)`;
const MONTH = String.raw`(?<month>\d\d?)`;
const ORDINAL = String.raw`(?:\s{0,5}(?:st|nd|rd|th)(?![a-z]))?`;
const DAY = String.raw`(?<day>\d\d?)${ORDINAL}`;
/** The last of several days, as in "10-11 May". A talk is filed under the first. */
const UNTIL = String.raw`(?:(?:-| & | and )\d\d?${ORDINAL})?`;
const GAP = String.raw`[\s,./-]{0,8}`;
const AND_YEAR = String.raw`(?:${GAP}${YEAR}|,? ?['’](?<short>\d\d))?`;
/** A date is no part of a longer number, a serial or a clock time. */
const FIRST = String.raw`(?<![\da-z#]|\d[./:-]|week |session )`;
const LAST = String.raw`(?![\d%]|[./:-]\d|\s?[ap]m\b|\s?(?:hours|時間|小时|시간))`;

const SPELLINGS = Object.values({
  "2021-03-15": String.raw`(?<!\d)${YEAR}\s?[-/._年년]\s*${MONTH}\s?[-/._月월]\s*${DAY}(?!\d)\s?[日号號일]?`,
  "3月15日": String.raw`(?<!\d)(?:(?<year>${ERA_YEAR}|\d\d)\s?[年년]\s?)?${MONTH}\s?[月월]\s?${DAY}(?!\d)\s?[日号號일]?`,
  三月十五日: String.raw`(?:(?<year>${ERA_YEAR}|\d{4})年)?(?<month>${HAN_NUMBER})月(?<day>${HAN_NUMBER})[日号號]`,
  "2021 March 15": String.raw`${FIRST}${YEAR}${GAP}${NAME}${GAP}${DAY}${LAST}`,
  "R3.3.15": String.raw`${FIRST}(?<year>[RH]\d\d?|1[01]\d)[./]${MONTH}[./]${DAY}${LAST}`,
  "15-Mar-21": String.raw`${FIRST}${DAY}(?<joint>[-/ ])${NAME}\k<joint>(?<year>\d\d)(?![a-z]|,? \d{4})${LAST}`,
  "15th of March 2021": String.raw`${FIRST}${DAY}${UNTIL}(?: of)?[\s./-]*${NAME}(?! \d\d?\b(?!:| ?[ap]m))${AND_YEAR}`,
  "March 15, 2021": String.raw`${NAME}(?:[\s/-]*|, )${DAY}(?![\da-z]|:\d)${UNTIL}${AND_YEAR}`,
  "21.3.8": String.raw`${FIRST}(?<year>1[3-9]|2\d)\. ?${MONTH}\. ?(?<day>\d)${LAST}`,
  "20210315": String.raw`${FIRST}(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)${LAST}`,
  "210315": String.raw`^[\s[(]*(?<year>[0-3]\d)(?<month>\d\d)(?<day>\d\d)${LAST}`,
  "3/15/21": String.raw`${FIRST}(?<a>\d\d?)(?<joint>[-/.]) ?(?<b>\d\d?)\k<joint> ?(?<c>(?:19|20)?\d\d)${LAST}`,
  "3/15": String.raw`${FIRST}(?:${YEAR}[\s年년]+)?(?<a>\d\d?)(?<joint>[-/.])(?<b>\d\d?)${LAST}`,
}).map((spelling) => new RegExp(spelling, "gi"));

const WEEKDAYS = [
  String.raw`\b(?:mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur)(?:day)?\b\.?|\bsunday\b`,
  "(?:周|星期|週)[一二三四五六日天]|[月火水木金土日]曜日?|[월화수목금토일]요일",
  String.raw`\([月火水木金土日월화수목금토일一二三四五六]\)`,
];
export const WEEKDAY = new RegExp(WEEKDAYS.join("|"), "gi");

const HOUR = String.raw`\d\d?(?:[:.]\d\d)*`;
/** 14:00, 2-3pm, 14h, 2点, and a zone after any. */
const TIME = String.raw`(?:${HOUR} ?(?:[ap]m)? ?[-~–] ?)?(?:${HOUR} ?[ap]\.?m\b\.?|\d\d?(?::\d\d)+|\d\d?[h点時시]\d*)`;
export const CLOCK = new RegExp(String.raw`(?:\bat )?(?<![\d./-])${TIME}(?: (?:[A-Z]{1,3}T|UTC)\b)?`, "gi");

/** A leap year stands in for a missing one. */
export const exists = ({ year, month, day }: Day) =>
  month >= 1 && month <= 12 && new Date(Date.UTC(year ?? 2000, month - 1, day)).getUTCDate() === day;

function readingsOf({
  a,
  b,
  c,
  name,
  ...parts
}: Record<string, string | undefined>): WrittenDate["readings"] {
  const written = parts.year ?? parts.short ?? c;
  const year = written ? fullYear(written) : null;
  const month = name ? monthOf(name) : Number(inDigits(parts.month ?? ""));
  if (!a) return [{ year, month, day: Number(inDigits(parts.day ?? "")) }];
  const yearFirst = { order: "ymd" as const, year: fullYear(a), month: Number(b), day: Number(c) };
  return [
    { order: "mdy", year, month: Number(a), day: Number(b) },
    { order: "dmy", year, month: Number(b), day: Number(a) },
    ...(a.length === 2 && c?.length === 2 ? [yearFirst] : []),
  ];
}

/** The first date in a line. One that cannot exist, such as 30 February 2024, has no readings. */
export function findDate(source: string, from = 0): WrittenDate | null {
  if (!/[\d０-９月]/.test(source)) return null;
  const masked = mask(source).replace(/[‐-–−]/g, "-");
  const matches = SPELLINGS.flatMap((spelling) => [...masked.matchAll(spelling)]);
  const dates = matches.flatMap(({ index: start, 0: whole, groups = {} }) => {
    const { a, b, c, joint, year, name } = groups;
    if (start < from || (name && !monthOf(name))) return [];
    const readings = readingsOf(groups).filter(exists);
    if (!readings.length && !((year ?? c)?.length === 4 && /\D/.test(whole))) return [];
    const isShort = !!a && !c && !year && joint !== "/" && (a.length < 2 || b?.length !== 2);
    const text = whole.trimEnd();
    return {
      readings,
      text,
      start,
      end: start + text.length,
      loose: isShort || /^\d\d\.\d+\.\d$/.test(text),
    };
  });
  return dates.toSorted((one, other) => one.start - other.start || other.end - one.end)[0] ?? null;
}

/** Where a date is promised, 0307 is one too, and so is a spreadsheet's count of days. */
export function findLabelledDate(source: string): WrittenDate | null {
  const text = source.trim();
  const counted = /^[34]\d{4}$/.test(text) && new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString();
  const spelled =
    counted || text.replace(/^([01]\d)([0-3]\d)$/, "$1月$2").replace(/^(\d{4}) (\d+) (\d+)$/, "$1-$2-$3");
  if (spelled === text)
    return findDate(source.replace(/\d\d?-\d\d? ?[ap]\.?m/g, (hours) => " ".repeat(hours.length)));
  const when = findDate(spelled);
  return when && { ...when, text, start: 0, end: source.length };
}

/** Nothing but a weekday or a clock time. */
export const isTimeOfWeek = (text: string) =>
  !/[\p{L}\d]/u.test(text.replace(WEEKDAY, "").replace(CLOCK, ""));

/** A line without its date, the weekday and the brackets or stars around them. */
export const withoutDate = (source: string, { start, end }: Range) =>
  `${source.slice(0, start).replace(WEEKDAY, "")}\0${source.slice(end, end + 12).replace(WEEKDAY, "")}`
    .concat(source.slice(end + 12))
    .replace(/[([（【][\s,]*\0[\s,]*[)\]）】](?!\()/, "\0")
    .replace(/(\**)[\s,]*\0_?\s*\1/, " ")
    .trim();
