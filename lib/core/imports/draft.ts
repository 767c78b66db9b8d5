// What reading gives. Nothing here touches the lab, so the preview and the import cannot disagree.
import type { Wording } from "../errors";
import type { PaperDetails } from "../papers/details";
import type { MessageKey, MessageValues, Translate } from "../translate";
import type { Role } from "./words/labels";

export const DATE_ORDERS = ["mdy", "dmy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const COLUMN_ROLES = [
  "date",
  "presenter",
  "title",
  "link",
  "summary",
  "questions",
  "takeaways",
  "other",
] as const satisfies Role[];
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** What an organiser can say that a file is: a list of talks, one talk, a note on a paper, a topic page, or none. */
export const FILE_KINDS = ["log", "talk", "paper", "topic", "ignored"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** One entry's fields, each as it stands in the source. One that is left out says nothing. */
export interface Example {
  date?: string | null;
  presenters?: string[];
  title?: string | null;
  /** Without it, the example holds for each file that has its words. */
  file?: string;
  /** The `at` of the line that has them, where they come more than once. */
  at?: number;
  /** Another entry starts with these words. */
  start?: string;
}

export type Field = "date" | "presenters" | "title";

/** A line or a cell without its markup, and the fields that were read in it. */
export interface SourceLine {
  /** Tells it from the source's other lines and cells. */
  at: number;
  line: number;
  /** Its column's header. */
  label?: string;
  text: string;
  marks: { field: Field; start: number; end: number }[];
}

/** A person's answers to what the reader could not tell. */
export interface Answers {
  /** For dates that have none. */
  year?: number;
  /** For tables that fit more than one. */
  order?: DateOrder;
  /** By the key of a column. */
  columns?: Record<string, ColumnRole>;
  examples?: Example[];
  /** By the name of a file. */
  kinds?: Record<string, FileKind>;
}

export interface Remark {
  body: string;
  author?: string;
}

export interface DraftQuestion extends Remark {
  answer: string | null;
  answerer?: string;
  pointer?: string;
  quote?: string;
  comments?: Remark[];
}

export interface Link {
  text: string;
  url: string;
}

export interface Talk {
  presenters: string[];
  title: string | null;
  url: string | null;
  /** The text that named the paper, when it says more than the title. */
  citation: string | null;
  summary: string;
  questions: DraftQuestion[];
  /** Only an export says whose task one is, and whether it is done. */
  takeaways: (Remark & { assignee?: string; isDone?: boolean })[];
  /** Every link of the entry, with its address as written. */
  links?: Link[];
  /** From columns or labels of these names. The last two are addresses as written. */
  tags?: string[];
  slides?: string;
  recording?: string;
  /** The lines that it was read from. */
  source?: SourceLine[];
  /** No label said which words are the title or the presenter. */
  guessed?: boolean;
  /** Its two presenters may be one, written surname first. The log as a whole decides. */
  commaPair?: boolean;
}

export interface Place {
  file: string;
  line: number;
}

export interface DraftSession {
  title?: string;
  intro?: string;
  time?: string;
  minutes?: number;
  timeZone?: string;
  /** The source gave only an offset from UTC, which `timeZone` has at that time. */
  isZoneByOffset?: boolean;
  place?: string;
  cancelled?: boolean;
}

export interface DraftNote extends Talk, Place {
  kind: "talk" | "paper" | "topic";
  /** Null on a talk only while its year is asked for. */
  date: string | null;
  session?: DraftSession;
  /** As the log has it, before anyone corrected it in the preview. */
  asRead?: DraftNote;
  /** Takes the place of the one paper that the title, link and citation name. */
  papers?: DraftPaper[];
  /** The titles of the topic pages that it is filed under. */
  topics?: string[];
  readingList?: DraftReading[];
  /** The files that came with it, by the address that its text uses for them. */
  attachments?: Record<string, string>;
}

export const blankNote = (file: string, line = 1): DraftNote => ({
  ...{ kind: "paper", file, line, date: null, presenters: [], title: null, url: null, citation: null },
  ...{ summary: "", questions: [], takeaways: [] },
});

export type DraftPaper = Partial<PaperDetails>;

interface DraftReading {
  section: string;
  title: string;
  url?: string;
  paper?: DraftPaper;
  remark: string;
  read: boolean;
}

export interface Warning extends Place {
  key: MessageKey;
  values?: MessageValues;
  /** The answer without which nothing is imported. */
  asks?: "year" | "order";
}

interface Column {
  key: string;
  header: string;
  example: string;
  role: ColumnRole;
}

/** What became of one file. */
export interface FileReport {
  name: string;
  kind: FileKind | "attachment";
  /** Why it was left out, if nobody said so and nothing is wrong with it. */
  reason?: "site" | "template" | "unused" | "repeat";
  /** What is wrong with it. */
  cause?: Wording;
}

export interface Draft {
  /** Each file that was given. The draft of one document has none. */
  files?: FileReport[];
  notes: DraftNote[];
  papers: DraftPaper[];
  warnings: Warning[];
  /** Dated entries that hold no talk, such as holidays. */
  skipped: (Place & { text: string })[];
  tables: (Place & { columns: Column[] })[];
  /** The lines that are in no entry. */
  unread: { file: string; lines: SourceLine[] }[];
  /** The indexes of the examples that were found. */
  taught: number[];
}

export const emptyDraft = (): Draft => ({
  notes: [],
  papers: [],
  warnings: [],
  skipped: [],
  tables: [],
  unread: [],
  taught: [],
});

/** One file being read: where its findings go, and what is known from outside it. */
export interface Reading {
  file: string;
  answers: Answers;
  draft: Draft;
}

export function wordWarning(t: Translate, { file, line, key, values }: Warning, withFile: boolean) {
  const text = t("imports.atLine", { line, text: t(key, values) });
  return withFile ? `${file}, ${text}` : text;
}
