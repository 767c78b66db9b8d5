import { mask } from "./inline";

export interface Year {
  number: number;
  /** The month in which an academic year, such as 2019–20, begins. */
  opensIn?: number;

  /** It is the year of the first date, as when a person was asked for that. */
  isOfFirst?: boolean;
}

const HAN_DIGITS = "〇一二三四五六七八九";
/** A number as Chinese and Japanese write it in a date: 二十八 for a day, 二〇二一 for a year. */
export const HAN_NUMBER = `[${HAN_DIGITS}零十廿]{1,4}`;

/** Any other text stays as it is. */
export const inDigits = (written: string) =>
  written
    .replace("廿", "二十")
    .replace(/(?<![二三])十/, "一十")
    .replace(/十$|零/g, "〇")
    .replace("十", "")
    .replace(new RegExp(`[${HAN_DIGITS}]`, "g"), (digit) => String(HAN_DIGITS.indexOf(digit)));

/** The year before each era's first. Taiwan's has three digits and no name. */
const ERAS: Record<string, number> = { 令和: 2018, R: 2018, 平成: 1988, H: 1988 };
const TAIWANESE_ERA = 1911;

export function fullYear(written: string) {
  const [, era = "", digits = "1"] = /^([^\d元]*)(\d+)?/.exec(inDigits(written).toUpperCase()) ?? [];
  const number = Number(digits);
  if (era || digits.length === 3) return number + (ERAS[era] ?? TAIWANESE_ERA);
  return digits.length > 2 ? number : number + (number < 70 ? 2000 : 1900);
}

/** What may stand before 年 in the place of four digits. */
export const ERA_YEAR = String.raw`(?:令和|平成)(?:\d\d?|元|${HAN_NUMBER})|二[〇零]${HAN_NUMBER}|(?:民[國国])?1[01]\d`;
export const SEASON = "spring|summer|fall|autumn|winter|michaelmas|hilary|lent|trinity|wise|sose|ws|ss|ay|fy";

const UNTIL = String.raw`(?!\d)(?:\s?[-–/~]+\s?(?:20)?(\d\d)(?![\d/.-]))?`;
const SPELLINGS = [
  String.raw`(?<![\d.])(19[89]\d|20[0-6]\d)${UNTIL}`, // 2019, 2019–20
  String.raw`\b(?:${SEASON}) ?['’]?([0-3]\d)${UNTIL}`, // Fall '19
  String.raw`(?<!\d)(${ERA_YEAR}|[12]\d)[學学학]?[年년]`, // 令和3年, 21년
].map((spelling) => new RegExp(spelling, "i"));

const AUGUST = 8;
/** The month in which each country's academic year begins. */
const OPENINGS = Object.entries({ 学年: AUGUST, 學年: AUGUST, 年度: 4, 학년도: 3 });

export const academicYear = (number: number): Year => ({ number, opensIn: AUGUST });

/** The year that a heading speaks of. */
export function yearIn(source: string): Year | undefined {
  const masked = mask(source);
  const [, first, last] = SPELLINGS.map((spelling) => spelling.exec(masked)).find(Boolean) ?? [];
  if (!first) return undefined;
  const number = fullYear(first);
  if (Number(last) === (number + 1) % 100) return academicYear(number);
  return { number, opensIn: OPENINGS.find(([word]) => source.includes(word))?.[1] };
}
