import { fold } from "../../text";
import * as vocabulary from "../vocabulary/meetings";
import { AFFILIATIONS, COMMON_WORDS, EVERYONE, INSTITUTIONS } from "../vocabulary/people";

/** Finds any of the terms, longest first. Latin terms are whole words; the other scripts have no spaces to rely on. */
export function anyOf(terms: string[], flags = "") {
  const choices = (wanted: boolean) =>
    terms
      .filter((term) => /^[a-z]/.test(term) === wanted)
      .toSorted((a, b) => b.length - a.length)
      .map((term) => term.replaceAll(".", "\\."))
      .join("|") || "(?!)";
  return new RegExp(`(?<![a-z])(${choices(true)})s?(?![a-z])|(${choices(false)})`, flags);
}

const AT_END = String.raw`(?:[^\p{L}]*$|\s?[・、(])`;

function finder(terms: string[], { before = "", after = "" } = {}) {
  const pattern = new RegExp(`${before}(?:${anyOf(terms).source})${after}`, "u");
  return (text: string) => pattern.test(fold(text));
}

const isOneOf = (terms: string[]) =>
  finder(terms, { before: String.raw`^[^\p{L}\d]*`, after: String.raw`[^\p{L}\d]*$` });

/** A Han character or a syllable block is about half a word. */
export const wordCount = (text: string) =>
  (text.match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d][^\s\u2e80-\ud7ff]*/gu)?.length ?? 0) +
  (text.match(/[\u3040-\ud7ff]/g)?.length ?? 0) / 2;

export const endsWithMeeting = finder(vocabulary.MEETINGS, { after: AT_END });
export const headsOtherDates = finder(vocabulary.OTHER_DATED_LISTS, { after: AT_END });
export const endsWithReadingList = finder(vocabulary.READING_LISTS, { after: AT_END });
export const mentionsReading = finder(vocabulary.READING);
export const mentionsSlides = finder(vocabulary.SLIDES);
export const mentionsRecording = finder(vocabulary.RECORDINGS);
export const mentionsPlace = finder(vocabulary.PLACES);
export const mentionsTitleTag = finder(vocabulary.TITLE_TAGS);
export const mentionsCommonWord = finder(COMMON_WORDS);
export const namesTags = isOneOf(vocabulary.TAGS);
export const namesGenre = isOneOf(vocabulary.GENRES);
export const namesContents = isOneOf(vocabulary.CONTENTS);

const mentionsPosition = finder(AFFILIATIONS);
// Only at the start, because a person's surname may be Cornell too.
const namesInstitution = finder(INSTITUTIONS, { before: "^", after: String.raw`(?: ?\S+)?$` });
export const mentionsAffiliation = (text: string) => mentionsPosition(text) || namesInstitution(text);

/** "Past talks", "Upcoming meetings". */
export const namesPartOfLog = finder(vocabulary.TENSES, { before: "^", after: String.raw`(?: ?\S+)?$` });

const isStandIn = isOneOf(vocabulary.PLACEHOLDERS);
export const isPlaceholder = (text: string) =>
  !/[\p{L}\p{N}]/u.test(text) || /^x+$/i.test(text) || isStandIn(text);

const WORDS_FOR_EVERYONE = anyOf(EVERYONE, "g");
export const isEveryone = (text: string) => !fold(text).replace(WORDS_FOR_EVERYONE, "").trim();

const isPass = isOneOf(vocabulary.PASSES);
const mentionsCancellation = finder(vocabulary.CANCELLATIONS);
export const isCancellation = (text: string) =>
  wordCount(text) <= 12 && (mentionsCancellation(text) || isPass(text));

const GATHERINGS = [...vocabulary.EVENTS, ...vocabulary.MEETINGS];
const mentionsEvent = finder(GATHERINGS);
const endsWithEvent = finder(GATHERINGS, { after: AT_END });

/** In a longer phrase only the last word counts: "Deadline-Ordered Compaction at Scale" is no deadline. */
export const isEvent = (text: string) =>
  wordCount(text) <= 3 ? mentionsEvent(text) : wordCount(text) <= 6 && endsWithEvent(text);

/** One that takes the place of the usual meeting. */
export const isOtherEvent = (text: string) => isEvent(text) && !endsWithMeeting(text.replace(/\d/g, ""));

/** About the running of the group. */
export const isNotice = finder(vocabulary.HOUSEKEEPING);

const SERIALS = [
  String.raw`(?:week|wk|w|session|meeting|seminar|lecture|talk|paper|day|round|episode|no\.?|vol\.?|#)[\s#-]{0,2}\d{1,3}\b(?!/)`,
  String.raw`第\s?[\d一二三四五六七八九十百]{1,4}\s?[回周週次期讲講场]`,
  String.raw`제?\d{1,3}\s?(?:[주회]\s?차?|번째)`,
  String.raw`\d{1,3}(?:st|nd|rd|th) (?:week|meeting|session)`,
  String.raw`[([]?\d{1,3}\s?[:.、)\]](?!\d)`,
];
/** "Week 3:", "第5回", "01 :" and the like, with what sets them off. */
export const SERIAL = new RegExp(String.raw`^(?:${SERIALS.join("|")})[\s:：.、,|→–—-]*`, "i");
