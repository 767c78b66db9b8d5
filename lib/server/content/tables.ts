// Every table, described once. A new one is added here, and tables.test.ts fails until it is.
import { tableNameOf, type ModelName } from "@/lib/platform/db/models";
import type { Database, ReadDatabase } from "@/lib/platform/db/types";
import {
  access,
  bookkeeping,
  content,
  NOT_ON_A_NOTE,
  ownScope,
  type Description,
  type Row,
} from "./describe";
import { discussionContent } from "./discussion";
import { noteContent } from "./notes";
import { paperContent } from "./papers";

/** A note's parts are searched and exported in this order. */
export const TABLES: Description[] = [
  ...noteContent,
  ...paperContent,
  ...discussionContent,

  content("Lab", NOT_ON_A_NOTE),
  content("Person", NOT_ON_A_NOTE),
  content("Webhook", { ...NOT_ON_A_NOTE, bin: { kind: "webhook", label: ["name"], role: "organiser" } }),

  content("Session", { ...NOT_ON_A_NOTE, markdown: { intro: ownScope } }),
  content("Meeting", NOT_ON_A_NOTE),
  content("Absence", NOT_ON_A_NOTE),
  content("Break", NOT_ON_A_NOTE),
  content("RotaMember", NOT_ON_A_NOTE),
  content("Series", NOT_ON_A_NOTE),
  content("SwapOffer", NOT_ON_A_NOTE),

  access("AccessLink"),
  access("ApiToken"),
  access("CalendarFeed"),
  access("Delivery"),
  access("Login"),
  access("Notification"),
  access("Portrait"),
  access("ProviderAccount"),

  bookkeeping("AuditEntry"),
  bookkeeping("Change"),
  bookkeeping("Import"),
  bookkeeping("ImportedName"),
  bookkeeping("ImportedNote"),
  bookkeeping("ImportFile"),
  bookkeeping("JoinLink"),
  bookkeeping("JoinRequest"),
  bookkeeping("MarkPlace"),
  bookkeeping("LiveChange"),
  bookkeeping("LiveText"),
  bookkeeping("NoteLink"),
  bookkeeping("PaperPage"),
  bookkeeping("Reminder"),
  bookkeeping("RevisionStep"),
  bookkeeping("Throttle"),
];

export function descriptionOf(model: ModelName) {
  const description = TABLES.find((table) => table.model === model);
  if (!description) throw new Error(`Describe the table ${model} in lib/server/content.`);
  return description;
}

interface Reading {
  findUnique(args: object): Promise<Row | null>;
  findMany(args: object): Promise<Row[]>;
}

interface Writing extends Reading {
  updateMany(args: object): Promise<{ count: number }>;
  deleteMany(args: object): Promise<{ count: number }>;
}

/** The client of a table that is known only by its name. */
export const tableIn = <Db extends ReadDatabase>(db: Db, model: ModelName) =>
  Reflect.get(db, tableNameOf(model)) as Db extends Database ? Writing : Reading;
