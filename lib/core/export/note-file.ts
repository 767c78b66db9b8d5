// One note as a Markdown file, and back. Comments that a Markdown viewer hides mark where each remark starts,
// so that a write-up with a "Questions" heading of its own is read back whole.
import { stringify } from "yaml";
import { z } from "zod";
import * as field from "../fields";
import type { DraftNote, DraftQuestion, Place } from "../imports/draft";
import { LIMITS } from "../limits";
import { CITATION_KEY } from "../papers/keys";
import type { Translate } from "../translate";

export type ExportedNote = Omit<DraftNote, keyof Place | "url" | "citation">;

const FORMAT = 1;
const MARKER = /^<!-- paperclub:(\w+) (\{.*\}) -->\n.*(?:\n|$)/m;

const escape = (text: string) => text.replace(/^<!-- paperclub:/gm, "$&:");
const unescape = (text: string) => text.replace(/^<!-- paperclub::/gm, "<!-- paperclub:").trim();

/** A person's or a paper's name stays text in a line of Markdown. */
export const literal = (text: string) => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|~#&]/g, "\\$&");

function part(kind: string, facts: object, caption: string, body = "") {
  const marker = `<!-- paperclub:${kind} ${JSON.stringify(facts).replace(/[>\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)} -->`;
  return `${marker}\n${caption}\n\n${escape(body)}`.trimEnd();
}

const byline = (...words: (string | undefined)[]) =>
  `**${words.flatMap((word) => (word ? literal(word) : [])).join(" · ")}**`;

function questionParts(t: Translate, { body, answer, answerer, comments = [], ...facts }: DraftQuestion) {
  const caption = byline(
    t("imports.question"),
    facts.author,
    facts.pointer,
    facts.quote && `“${facts.quote}”`,
  );
  return [
    part("question", facts, caption, body),
    ...(answer ? [part("answer", { author: answerer }, byline(t("imports.answer"), answerer), answer)] : []),
    ...comments.map(({ author, body }) =>
      part("comment", { author }, byline(t("imports.comment"), author), body),
    ),
  ];
}

const isEmpty = (value: unknown) =>
  value == null || value === "" || (typeof value === "object" && !Object.keys(value).length);

export function writeNoteFile(t: Translate, note: ExportedNote) {
  const { summary, questions, takeaways, attachments = {}, ...facts } = note;
  const front = { paperclub: FORMAT, ...facts, attachments: Object.keys(attachments) };
  const heading = (text: string) => part("heading", {}, text);
  const parts = [
    part("summary", {}, `# ${literal(note.title ?? t("imports.untitled"))}`, summary),
    ...(questions.length ? [heading(`## ${t("imports.questions")}`)] : []),
    ...questions.flatMap((question) => questionParts(t, question)),
    ...(takeaways.length ? [heading(`## ${t("imports.takeaways")}`)] : []),
    ...takeaways.map(({ body, ...facts }) => {
      const task = facts.assignee && `${facts.isDone ? "☑" : "☐"} ${facts.assignee}`;
      return part("takeaway", facts, byline(t("imports.takeaway"), facts.author, task), body);
    }),
  ];
  const yaml = stringify(front, (_, value) => (isEmpty(value) ? undefined : value), { lineWidth: 0 });
  return `---\n${yaml}---\n\n${parts.join("\n\n")}\n`;
}

const text = z.string().max(LIMITS.remark);
const paper = z
  .object({
    ...Object.fromEntries(
      ["title", "venue", "type", "volume", "issue", "pages", "abstract", "doi", "arxivId", "pmid"].map(
        (name) => [name, text],
      ),
    ),
    authors: z.array(text),
    citationKey: z.string().regex(CITATION_KEY),
    keywords: z.array(text),
    year: z.coerce.number().int().min(0).max(9999),
    url: field.webAddress,
    codeUrl: field.webAddress,
  })
  .partial();

const frontMatter = z
  .object({
    paperclub: z.literal(String(FORMAT)),
    kind: z.enum(["talk", "paper", "topic"]),
    date: field.date.nullable().default(null),
    title: field.title.nullable().default(null),
    presenters: z.array(field.name).default([]),
    session: z
      .object({
        title: field.title,
        intro: field.summary,
        time: field.time,
        minutes: z.coerce.number().int().min(1).max(100_000),
        timeZone: field.timeZone,
        place: text,
        cancelled: z.stringbool(),
      })
      .partial()
      .optional(),
    papers: z.array(paper).default([]),
    slides: field.webAddress.optional(),
    recording: field.webAddress.optional(),
    topics: z.array(field.title).optional(),
    readingList: z
      .array(
        z.object({
          section: text.default(""),
          title: text.default(""),
          url: field.webAddress.optional(),
          paper: paper.optional(),
          remark: text.default(""),
          read: z.stringbool(),
        }),
      )
      .optional(),
    attachments: z.array(text).default([]),
  })
  .refine(({ kind, date }) => (kind === "talk") === (date !== null));

const remarkFacts = z.object({ author: field.name, pointer: text, quote: text }).partial();

const taskFacts = z.object({ assignee: field.name, isDone: z.boolean() }).partial();

export const isNoteFile = (source: string) => source.startsWith("---\npaperclub: ");

/** `front` is the front matter with every value as text. Throws if the file is not as it was written. */
export function readNoteFile(front: unknown, body: string): ExportedNote {
  const { paperclub, attachments, ...facts } = frontMatter.parse(front);
  const [before = "", ...parts] = body.split(MARKER);
  const note: ExportedNote = {
    ...facts,
    summary: unescape(before),
    questions: [],
    takeaways: [],
    attachments: Object.fromEntries(attachments.map((address) => [address, ""])),
  };
  for (let at = 0; at < parts.length; at += 3) {
    const [kind, json = "", written = ""] = parts.slice(at, at + 3);
    const remark = { ...remarkFacts.parse(JSON.parse(json)), body: unescape(written) };
    const { author, body } = remark;
    const question = note.questions.at(-1);
    if (kind === "question") note.questions.push({ ...remark, answer: null, comments: [] });
    else if (kind === "answer" && question) Object.assign(question, { answer: body, answerer: author });
    else if (kind === "comment" && question) question.comments?.push({ author, body });
    else if (kind === "takeaway") note.takeaways.push({ author, body, ...taskFacts.parse(JSON.parse(json)) });
    else note.summary = `${note.summary}\n\n${body}`.trim();
  }
  return note;
}
