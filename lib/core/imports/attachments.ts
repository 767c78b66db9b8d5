// Finds the images and slides that a log links to among the files that came with it.
import { percentDecoded } from "../text";
import type { DraftNote, Remark } from "./draft";

/** What stands before an address, and the address: in a link with or without `<>`, a definition or an attribute. */
const ADDRESSES = [
  /(\]\(<)([^<>\n]+)/g,
  /(\]\()((?:[^()<>\n"]|\([^()\n]*\))+?)(?=\)| ")/g,
  /^(\[[^\]\n]+\]: )(\S+)/gm,
  /((?:src|href)=["'])([^"'\n]+)/g,
];
const WIKI_IMAGE = /\[\[([^[\]|\n]+)(?:\|[^[\]\n]*)?\]\]/g;

export const isPicture = (name: string) => /\.(png|jpe?g|gif|webp|svg)$/i.test(name);

/** Changes each address in a text for which `change` has another. */
export const relink = (text: string, change: (address: string) => string | undefined) =>
  ADDRESSES.reduce(
    (changed, pattern) =>
      changed.replace(pattern, (_, before: string, address: string) => before + (change(address) ?? address)),
    text.replace(WIKI_IMAGE, (whole, address: string) =>
      isPicture(address) && change(address) ? `![](${address})` : whole,
    ),
  );

/** A copy of a note with each piece of its Markdown changed. */
export function mapTexts<Note extends Pick<DraftNote, "summary" | "questions" | "takeaways" | "session">>(
  note: Note,
  change: (text: string) => string,
): Note {
  const changed = <Said extends Remark>(remark: Said) => ({ ...remark, body: change(remark.body) });
  const { session } = note;
  return {
    ...note,
    session: session?.intro ? { ...session, intro: change(session.intro) } : session,
    summary: change(note.summary),
    questions: note.questions.map((question) => ({
      ...changed(question),
      answer: question.answer && change(question.answer),
      comments: question.comments?.map(changed),
    })),
    takeaways: note.takeaways.map(changed),
  };
}

const OWN_REPOSITORY = /^https:\/\/(?:github\.com|raw\.githubusercontent\.com)\//;

/** Gives the file that an address in the file `from` means. */
export function fileFinder(names: string[]) {
  // A site's links name the page that is built from a file, or the folder that it is the index of.
  const pageOf = (name: string) => name.replace(/\.(q?md|mdx|html)$/, "").replace(/\/(index|readme)$/i, "");
  const all = new Map([
    ...names.map((name) => [pageOf(name), name] as const),
    ...names.map((name) => [name, name] as const),
  ]);
  return (from: string, address: string) => {
    const steps = percentDecoded(address.replace(/[?#].*/, ""))
      .normalize("NFC")
      .split("/")
      .filter(Boolean);
    const isOnline = /^[a-z]+:/i.test(address);
    if (!steps.length || (isOnline && !(OWN_REPOSITORY.test(address) && steps.length > 5))) return undefined;
    const folders = from.split("/").slice(0, -1);
    const path = [...folders];
    for (const step of steps) {
      if (step === "..") path.pop();
      else if (step !== ".") path.push(step);
    }
    // An address may also start from the top of the wiki or site, which is one of the folders above.
    const fromTop = steps
      .slice(-8)
      .flatMap((_, cut, tail) =>
        [...folders.keys(), folders.length].map((depth) =>
          [...folders.slice(0, depth), ...tail.slice(cut)].join("/"),
        ),
      );
    const exact = [path.join("/"), `${from}/${address}`, ...fromTop].find((name) => all.get(name) === name);
    const name = exact ?? (isOnline ? undefined : all.get(pageOf(path.join("/"))));
    return name === from ? undefined : name;
  };
}

export type Finder = ReturnType<typeof fileFinder>;

export function withAttachments(
  note: DraftNote,
  find: Finder,
  mayAttach: (name: string) => boolean,
): DraftNote {
  const found = new Map<string, string>();
  const look = (address?: string | null) => {
    const name = address && find(note.file, address);
    if (name && mayAttach(name)) found.set(address, name);
    return undefined;
  };
  const { attachments = {}, links = [], slides, recording } = note;
  [...Object.keys(attachments), ...links.map(({ url }) => url), slides, recording].forEach(look);
  mapTexts(note, (text) => relink(text, look));
  return { ...note, attachments: Object.fromEntries(found) };
}
