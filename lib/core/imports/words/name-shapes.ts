// How much a word or two looks like a person's name. A spelling dictionary tells "Hidden Currents" from "Ada Okoro":
// it lists ordinary words in lower case, and names with a capital.
import english from "dictionary-en";
import { LIMITS } from "../../limits";
import * as people from "../vocabulary/people";
import { isLinkWord } from "./labels";
import * as phrases from "./phrases";
import { isTimeOfWeek } from "./written-date";

let entries: Set<string> | undefined;

function isListed(word: string) {
  entries ??= new Set(new TextDecoder().decode(english.dic).replace(/\/.*/g, "").split("\n"));
  return entries.has(word);
}

/** The dictionary lists a word without its prefixes and endings. */
function isWord(word: string) {
  const stem = word.replace(/(?:e?s|ed|ing|ers?|ly|ness|ions?|ive|able|ments?)$/, "");
  const stems = [
    word,
    word.replace(/s$/, ""),
    stem,
    `${stem}e`,
    stem.replace(/i$/, "y"),
    stem.replace(/(.)\1$/, "$1"),
  ];
  return stems.some((one) =>
    [one, one.replace(/^(?:re|un|in|de|dis|con|pro)(?=.{4})/, "")].some(
      (form) => form.length > 2 && isListed(form),
    ),
  );
}

const PINYIN = /^(?:(?:[zcs]h|[b-df-hj-np-tw-z])[aeiou]{1,3}(?:ng|n)?){1,2}$/;
const ABSTRACT_NOUN = /(?:[ts]ions?|ics|ology|ness|ity|ive|ical|ized|Nets?|[Ff]ormer)$/;
const PARTICLE = /^(?:van|von|de|der|den|del|della|di|da|du|la|le|al|el|bin|dos|ter)$/;
const INITIALS = /^(?:\p{Lu}\.?-?){1,2}$/u;

const isCommon = (word: string) => phrases.mentionsCommonWord(word) || phrases.mentionsTitleTag(word);

function kindOf(word: string) {
  const lower = word.toLowerCase();
  if (INITIALS.test(word)) return "initials";
  if (!/^\p{Lu}[\p{L}'’-]+$/u.test(word)) return "other";
  if (isCommon(word) || isLinkWord(word)) return "word";
  if (isListed(word) || people.WORDS_AS_NAMES.includes(lower)) return isListed(lower) ? "either" : "name";
  if (ABSTRACT_NOUN.test(word) || lower.split("-").every(isWord))
    return word.length > 4 || !PINYIN.test(lower) ? "word" : "either";
  return /.\p{Lu}/u.test(word.replace(/[-'’]./g, "")) ? "coined" : "unknown";
}

const WORTH = { name: 0.7, either: 0.6, unknown: 0.55, initials: 0.42, coined: 0.25, word: -0.3, other: -1 };

const EAST_ASIAN_NAMES = [
  String.raw`(?:${people.LONG_CHINESE_SURNAMES.join("|")}|[${people.CHINESE_SURNAMES}]) *\p{sc=Han}{1,2}`,
  String.raw`[${people.KOREAN_SURNAMES}][\p{sc=Hangul}*○]{2}`,
  String.raw`(?:${people.JAPANESE_SURNAMES.join("|")})(?: ?\p{sc=Han}{1,2})?`,
  String.raw`\p{sc=Han}{1,2}[${people.JAPANESE_SURNAME_ENDINGS}] ?\p{sc=Han}{0,2}`,
];
const EAST_ASIAN_NAME = new RegExp(`^(?:${EAST_ASIAN_NAMES.join("|")})$`, "u");

const TITLES = /^(?:(?:drs?|prof|professor|mr|mrs|ms|[bmd][1-4])\b\.? *)+/i;
const HONORIFICS = /(?<=\S) ?(?:さん|くん|君|氏|先生|老师|同学|[博硕]士生?|副?教授|교수님|님)$/;

/** Without titles, nicknames and marks. "Okoro, A." is turned round. */
export const bareName = (text: string) =>
  text
    .replace(/ ?\(\w{2,}\)| (?=\()/, "")
    .replace(/^[^\p{L}\d]+|[^\p{L}\d).]+$/gu, "")
    .replace(TITLES, "")
    .replace(HONORIFICS, "")
    .replace(/^(.+), (.+)$/, "$2 $1");

/** Even where a label promises a presenter. */
export const isNobody = (name: string) =>
  !/\p{L}/u.test(name) ||
  /^\d* ?[位名人명]$/.test(name) ||
  name.length > LIMITS.name ||
  phrases.wordCount(name) > 5 ||
  / (?:to|of|the|for|in|is|are) /.test(name) ||
  (phrases.isEvent(name) && !/^\p{Lu}\p{Ll}+ Day$/u.test(name)) ||
  [phrases.isPlaceholder, phrases.isCancellation, phrases.isEveryone, isLinkWord, isTimeOfWeek].some((is) =>
    is(name),
  );

/** From 1 for a full name that can be nothing else, to -1. */
export function nameLikeness(text: string) {
  const name = bareName(text).replace(/\([A-Z]\)$/, "");
  if (phrases.mentionsAffiliation(name) || phrases.mentionsPlace(name)) return -1;
  if (TITLES.test(text) || HONORIFICS.test(text)) return 1;
  if (isCommon(name) && !/[a-z] /.test(name)) return -0.5;
  if (EAST_ASIAN_NAME.test(name)) return 0.9;
  if (/^(?:[\u3040-\ud7ff]{1,2}|[\u3040-\u30ff]{3,5}|\p{sc=Han}{1,3} +\p{sc=Han}{1,3})$/u.test(name))
    return 0.42;
  if (/^[\u3040-\ud7ff]{3,5}$/.test(name)) return 0.15;
  if (/^[a-z\d][a-z\d_.-]{1,20}$/.test(name)) return isWord(name) ? -0.3 : 0.42;
  const worths = name.split(" ").flatMap((word) => (PARTICLE.test(word) ? [] : WORTH[kindOf(word)]));
  const mean = worths.reduce((sum, worth) => sum + worth, 0) / worths.length;
  return Math.min(1, (mean || 0) + ([0, 0, 0.35, 0.28, 0.1][worths.length] ?? -0.5));
}
