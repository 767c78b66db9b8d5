// What a file's path says of it.
import { extensionOf, stemOf, type InputFile } from "../archive";
import { formatByName } from "../formats";
import { onlyNames, possibleNames } from "../words/names";
import { isEvent, SERIAL } from "../words/phrases";
import { findDate, findLabelledDate, withoutDate } from "../words/written-date";
import { yearIn } from "../words/written-year";

const words = (text: string) => new Set(text.split(/\s+/));

const SITE_FOLDERS = words(`_layouts _includes _sass _site _book _freeze layouts archetypes examplesite vendor
  site_libs libs dist assets`);
const SITE_FILES = words(`license licence unlicense contributing code_of_conduct changelog requirements robots
  package package-lock tsconfig _config _quarto mkdocs 404 agents claude`);
const TEMPLATES = words(`template templates テンプレート 雛形 模板 模版 템플릿 양식`);
const WISHES = words(
  `wishlist wish candidate candidates suggestions suggested backlog todo further ideas 候補 待读 후보`,
);
const MEMBER_FOLDERS = words(`members member people students メンバー 成员 멤버`);
const WRITE_UP_FOLDERS = words(`papers summary summaries reviews write-ups writeups`);
const SLIDES = words(`pdf ppt pptx key odp ipynb`);
const VERSIONED = /[a-z]-\d\.\d\d?\.\d\d?$/;
const TRANSLATED = /[._-](en|zh|cn|zh[_-]cn|zh[_-]tw|ja|jp|ko|kr)(?=\.\w+$)|(?<=\/)(en|zh|ja|ko)\//i;

/** The folders below the top one, whose own name says nothing of what is in it. A zip may wrap that one. */
export function foldersOf(name: string) {
  const steps = name.split("/").slice(0, -1);
  const zip = steps.findLastIndex((step) => extensionOf(step) === "zip");
  const next = steps[zip + 1] ?? "";
  const isWrapper = zip < 0 || next === stemOf(steps[zip] ?? "") || /-(main|master)$/.test(next);
  return steps.slice(zip + (isWrapper ? 2 : 1));
}

const isUnder = (folders: Set<string>, name: string) =>
  foldersOf(name).some((folder) => folders.has(folder.toLowerCase()));
const wordsIn = (name: string) =>
  stemOf(name)
    .toLowerCase()
    .split(/[ _.-]+/);

export const isSitePart = (name: string) =>
  isUnder(SITE_FOLDERS, name) ||
  (SITE_FILES.has(stemOf(name).toLowerCase()) && !foldersOf(name).length) ||
  name.endsWith("/search.json") ||
  foldersOf(name).some((folder) => VERSIONED.test(folder));
export const isTemplate = (name: string) =>
  isUnder(TEMPLATES, name) || TEMPLATES.has(wordsIn(name).at(-1) ?? "");
export const isWishList = (name: string) =>
  (WISHES.has(wordsIn(name)[0] ?? "") && wordsIn(name).length < 4) || isUnder(WISHES, name);
export const isSlides = (name: string) => SLIDES.has(extensionOf(name)) || name.endsWith("slides.html");
export const isIndex = (name: string) => /^(read ?me|_?index|home)$/i.test(stemOf(name));
export const isAmongWriteUps = (name: string) =>
  isUnder(WRITE_UP_FOLDERS, name) || foldersOf(name).some((folder) => SERIAL.test(folder));

/** `README.md` for `README.zh.md`. It may not exist. */
export const originalOf = (name: string) => name.replace(TRANSLATED, "");

/** The member in whose own folder it is. */
export function ownerOf(name: string) {
  const folders = foldersOf(name);
  const isLogin = (folder: string) =>
    /^[a-z][_.][a-z]+$/.test(folder) && possibleNames(folder.slice(2)).length > 0;
  return folders.find(
    (folder, index) => isLogin(folder) || MEMBER_FOLDERS.has(folders[index - 1]?.toLowerCase() ?? ""),
  );
}

/** With the words beside it. Each step is read alone, or `2023/20230511` would be no date. */
export function dateInPath(name: string) {
  const folders = foldersOf(name.replace(/(\d{4})\/(\d\d?)\/(\d\d)\//, "$1-$2-$3/"));
  const top =
    name
      .split("/")
      .slice(0, -1 - folders.length)
      .at(-1) ?? "";
  // The date of a zip, or of a folder of folders, is the day on which it was saved.
  const isMeeting = !folders.length && extensionOf(top) !== "zip";
  const year = [top, ...folders].map((step) => yearIn(step.replaceAll("_", " "))).findLast(Boolean);
  for (const step of [...folders.toReversed(), stemOf(name), ...(isMeeting ? [top] : [])]) {
    const text = step.replace(/^[a-z]+\d\d?_(?=\d)/i, "").replace(/^(\d\d?)_(\d\d?)_(?=\d)/, "$1-$2-");
    const when = /^\d{4}$/.test(text) ? findLabelledDate(text) : findDate(text);
    const [reading] = when?.readings ?? [];
    if (!when || when.loose || !reading || !(reading.year ?? year)) continue;
    const words = /\p{L}/u.test(text) ? withoutDate(text, when) : "";
    return { when, year, words, isOfFolder: step !== stemOf(name) };
  }
  return undefined;
}

/** Tables and plain text in a meeting's own folder, and large or deep ones, are what the group worked on. */
export function isWorkingData({ name, size }: InputFile) {
  const format = formatByName(name);
  const isData = ["csv", "xlsx", "json", "yaml", "text"].includes(format ?? "") && !isIndex(name);
  const depth = foldersOf(name).length;
  if (!isData || !depth) return false;
  return (
    size > 1_000_000 || isWishList(name) || !!dateInPath(name)?.isOfFolder || (format === "text" && depth > 2)
  );
}

/** The people and the title in a name such as `Salt fingers (Ada Okoro)` or `week2_Ada Okoro_Salt_fingers`. */
export function partsOfName(stem: string) {
  const when = findDate(stem);
  const parts = (when && !when.loose ? withoutDate(stem, when) : stem)
    .split(/[_()（）[\]【】]| - |(?<=\P{ASCII})-|-(?=\P{ASCII})/u)
    .map((part) =>
      part
        .replace(/^[\s-]+/, "")
        .replace(SERIAL, "")
        .trim(),
    )
    .filter(Boolean);
  const named = parts.find((part) => /\s|\P{ASCII}/u.test(part) && onlyNames(part).length);
  const rest = parts.filter((part) => part !== named && !isEvent(part)).join(" ");
  return { presenters: onlyNames(named ?? ""), title: rest.includes(" ") ? rest : rest.replaceAll("-", " ") };
}
