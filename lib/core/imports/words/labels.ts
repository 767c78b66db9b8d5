import { fold } from "../../text";
import { LABEL_FILLERS, LABELS, LINK_WORDS, LONE_LABELS } from "../vocabulary/labels";
import { mask, type Range } from "./inline";
import { anyOf } from "./phrases";

export type Role = keyof typeof LABELS;

const ROLES = Object.keys(LABELS) as Role[];
const byTerm = (lists: Partial<Record<Role, string[]>>) =>
  new Map(ROLES.flatMap((role) => (lists[role] ?? []).map((term) => [term, role] as const)));

const ROLE_OF_TERM = byTerm(LABELS);
const ROLE_OF_LONE_TERM = byTerm(LONE_LABELS);
const TERMS = anyOf([...ROLE_OF_TERM.keys(), ...LABEL_FILLERS], "g");
const LINK_TERMS = anyOf([...ROLE_OF_TERM.keys(), ...LABEL_FILLERS, ...LINK_WORDS], "g");

const LONGEST_LABEL = 60;
/** As in 时 间 and 발 표 자. */
const SPACED_OUT = /^(?:[\u3040-\ud7ff] )+[\u3040-\ud7ff]$/;

const wordsOf = (label: string) =>
  fold(label.replace(/([a-z]{3})([A-Z][a-z])/g, "$1 $2"))
    .replace(/(?!^)[([][^()[\]]*[)\]]/g, " ")
    .replace(/[^\p{L}&]+/gu, " ")
    .trim()
    .replace(SPACED_OUT, (letters) => letters.replaceAll(" ", ""));

function roleAmong(words: string) {
  const found = [...words.matchAll(TERMS)].map((match) => ROLE_OF_TERM.get(match[1] ?? match[0]));
  return ROLES.find((role) => found.includes(role)) ?? ROLE_OF_LONE_TERM.get(words.replace(/s$/, "")) ?? null;
}

const isAll = (terms: RegExp, words: string) => !/\p{L}/u.test(words.replace(terms, ""));

/** In running text every word must belong, or "Speaker Diarisation: A Review" would name a speaker. */
export function roleOfLabel(label: string) {
  if (label.length > LONGEST_LABEL) return null;
  const words = wordsOf(label);
  return isAll(TERMS, words) || ROLE_OF_LONE_TERM.has(words) ? roleAmong(words) : null;
}

/** A column's header is known to be a label, so one familiar word is enough. One for who and what has no role. */
export function roleOfHeader(header: string) {
  if (header.length > LONGEST_LABEL) return null;
  if (/^(?:speaker|presenter|job).{0,3}(?:title|position)$/i.test(header)) return "other";
  const roles = header
    .split(/[/,及与和・@\n]| and | & |(?<=时间)/)
    .flatMap((part) => roleAmong(wordsOf(part)) ?? []);
  if (roles.includes("presenter") && (roles.includes("title") || roles.includes("topic"))) return null;
  return roles.includes("title") ? "title" : (roles[0] ?? null);
}

/** Whether a link's text says what kind of thing it leads to, as "slides" and "conference paper" do. */
export const isLinkWord = (text: string) =>
  text.length <= LONGEST_LABEL && isAll(LINK_TERMS, wordsOf(text).replace(/\b[a-z]\b/g, ""));

/** Its range is the label's own, with the colon. */
export interface Label extends Range {
  name: string;
  role: Role;
}

/** In mid-line, any other word before a colon is more likely part of a title. */
const INSIDE_LINES: Role[] = ["presenter", "host", "date", "title", "topic"];

/** The longest run of words before a colon that is a label. */
function labelBefore(masked: string, colon: number, last?: Label): Label | undefined {
  const from = last?.end ?? 0;
  const near = Math.max(from, colon - LONGEST_LABEL / 2);
  const gaps = [...masked.slice(near, colon).matchAll(/[\s,;|([【。]+/g)];
  for (const start of [from, ...gaps.map((gap) => near + gap.index + gap[0].length)]) {
    const name = masked.slice(start, colon).trim();
    const role = /^[\d(]|\d{3}|\d[/.月]|^chapter \d/i.test(name) ? null : roleOfLabel(name);
    const isSetOff = start > from && !/[a-z] $/i.test(masked.slice(0, start));
    // No name or date holds a colon.
    const isSure =
      !start ||
      role === "presenter" ||
      last?.role === "presenter" ||
      last?.role === "date" ||
      (last?.role === "other" && role === "date");
    if (role && (isSure || (isSetOff && INSIDE_LINES.includes(role))))
      return { start, end: colon + 1, name, role };
  }
  return undefined;
}

/** A label that opens a line may do without a colon: 【Speaker】, **Speaker**, "Speaker - ", or nothing after it. */
const WITHOUT_COLON = [
  /^\W{0,2}【([^】]+)】/,
  /^\*\*([^*:：]+)\*\* (?=[^\s:：a-z])/,
  /^([A-Za-z ]+) [-–—] /,
  /^([^:：\d]+\d?)$/,
];

export function labelsIn(text: string) {
  const masked = mask(text).replaceAll("：", ":");
  const labels = WITHOUT_COLON.flatMap((pattern): Label[] => {
    const [whole = "", name = ""] = pattern.exec(text) ?? [];
    const role = name && !name.includes("](") && roleOfLabel(mask(name).trim());
    return role ? [{ start: 0, end: whole.length, name: mask(name).trim(), role }] : [];
  }).slice(0, 1);
  for (const { index } of masked.matchAll(/(?<!\d):|:(?!\d)/g)) {
    const last = labels.at(-1);
    // What follows these is prose, whose colons label nothing.
    if (last && ["summary", "questions", "takeaways"].includes(last.role)) break;
    const found = labelBefore(masked, index, last);
    if (found) labels.push(found);
  }
  return labels;
}
