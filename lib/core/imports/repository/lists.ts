// An undated list of papers, as an index has: `- Title ([Ada](notes/1.md))` or `1. Title [paper](…) [slides](…)`.
import { isPicture, type Finder } from "../attachments";
import { blankNote, type DraftNote } from "../draft";
import { readInline, wordsIn } from "../words/inline";
import { isLinkWord } from "../words/labels";
import { possibleNames } from "../words/names";
import { wordCount } from "../words/phrases";
import { titleIn } from "./write-up";

const ITEM = /^([-*+]|\d+\.) /;

function readItem(file: string, source: string, line: number): DraftNote[] {
  const inline = readInline(ITEM.test(source) ? source.replace(ITEM, "") : "");
  const links = inline.links.flatMap(({ text, url }) => (url ? { text, url } : []));
  const before = wordsIn(inline.text.slice(0, inline.links[0]?.start)).replace(/[\s([:-]{1,9}$/, "");
  const linkedTitle = before ? undefined : links[0];
  const title = titleIn(linkedTitle?.text ?? before);
  const others = links.filter((link) => link !== linkedTitle);
  if (!title || !others.length || wordCount(title) > 30) return [];
  const presenters = others.flatMap(({ text }) => (isLinkWord(text) ? [] : possibleNames(text)));
  const paper = linkedTitle ?? others.find(({ text }) => /paper|arxiv|pdf/i.test(text));
  const url = paper?.url.startsWith("http") ? paper.url : null;
  return [{ ...blankNote(file, line), title, presenters, url, links, summary: source.replace(ITEM, "") }];
}

/** What sets it apart from a page's further reading is that it links the group's own notes or slides. */
export function listedPapers(file: string, text: string, find: Finder) {
  const items = text.split("\n").flatMap((source, index) => readItem(file, source.slice(0, 2000), index + 1));
  const ours = items.filter(({ links = [] }) => links.some(({ url }) => !isPicture(url) && find(file, url)));
  return ours.length > 1 && ours.length * 4 >= items.length ? items : [];
}
