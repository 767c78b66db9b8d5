// What a change to each table touches. The database records it, so no write can forget to.
import type { Prisma } from "../db/types";

export interface Touch {
  /** SQL for a set of subjects, from the changed row `r`. */
  subjects: string;
  /** The SQL values of `r` that matter. An update that leaves them as they were touches nothing. */
  when?: string;
}

const all = (...subjects: string[]): Touch => ({ subjects: `VALUES (${subjects.join("), (")})` });
const notesIn = (from: string, column = "noteId"): Touch => ({
  subjects: `SELECT 'note:' || "${column}" FROM ${from}`,
});

const NOTE = `'note:' || r."noteId"`;
const PAPER = `'paper:' || r."paperId"`;
const PERSON = `'person:' || r."personId"`;
const DISCUSSION = all(`'discussion:' || r."noteId"`);
const ACTIVITY = all(`'activity:' || r."noteId"`);
const THREAD = { subjects: `SELECT 'discussion:' || "noteId" FROM "Question" WHERE id = r."questionId"` };
const markSubject = (mark: string) =>
  `coalesce('highlights:' || ${mark}."ownerId", 'marks:' || ${mark}."paperId")`;
const SCHEDULE = all("'schedule'");
const ADMIN = all("'admin'");

/** An empty list is for a table that no page shows. */
export const TOUCHED: Record<Prisma.ModelName, Touch[]> = {
  Lab: [{ ...all("'lab'"), when: `to_jsonb(r) - 'clock' AS settings` }],
  Change: [],
  Person: [
    all(`'person:' || r.id`),
    { ...all("'lab'"), when: "id, name" },
    { ...notesIn(`"Presenter" WHERE "personId" = r.id`), when: "id, name, aliases" },
  ],

  Portrait: [all("'lab'")],
  Login: [all(PERSON)],
  AccessLink: [all(PERSON)],
  ApiToken: [all(PERSON)],
  ProviderAccount: [all(PERSON)],
  CalendarFeed: [all(PERSON)],
  JoinLink: [ADMIN],
  JoinRequest: [ADMIN],
  Throttle: [],
  AuditEntry: [ADMIN],

  Series: [SCHEDULE, { subjects: `SELECT 'session:' || id FROM "Session" WHERE "seriesId" = r.id` }],
  RotaMember: [SCHEDULE],
  Absence: [SCHEDULE],
  Break: [SCHEDULE],
  SwapOffer: [SCHEDULE],
  Session: [
    all("'schedule'", `'session:' || r.id`),
    { ...all("'dates'"), when: `id, date, time, "timeZone", "cancelledAt"` },
    { ...notesIn(`"Note" WHERE "sessionId" = r.id`, "id"), when: `id, date, "seriesId"` },
  ],

  Meeting: [
    all(`'meeting:' || r."sessionId"`),
    { ...all("'tasks'"), when: `"sessionId", "startedAt", "endedAt"` },
  ],

  Note: [
    all(`'note:' || r.id`),
    {
      subjects: `SELECT unnest(ARRAY['schedule', 'session:' || r."sessionId"]) WHERE r."sessionId" IS NOT NULL`,
      when: `id, title, language, "sessionId", position, "deletedAt", summary = '' AS blank`,
    },
    { ...notesIn(`"TopicTag" WHERE "topicId" = r.id`), when: `id, title, "deletedAt"` },
    {
      subjects: `SELECT 'tasks' FROM "Takeaway" WHERE "noteId" = r.id AND "assigneeId" IS NOT NULL`,
      when: `id, "deletedAt"`,
    },
    { subjects: `SELECT 'topics' WHERE r.kind = 'topic'`, when: `id, kind, title, "deletedAt"` },
    { subjects: `SELECT 'links' FROM "NoteLink" WHERE "noteId" = r.id`, when: `id, "deletedAt"` },
    {
      subjects: `SELECT 'paper:' || "paperId" FROM "NotePaper" WHERE "noteId" = r.id`,
      when: `id, kind, "sessionId", "deletedAt"`,
    },
    {
      subjects: `SELECT 'marks:' || "paperId" FROM "Question" q JOIN "Mark" m ON m."questionId" = q.id WHERE q."noteId" = r.id`,
      when: `id, "deletedAt"`,
    },
  ],
  Presenter: [all(NOTE, "'schedule'")],
  Revision: [all(NOTE)],
  Coauthor: [all(NOTE)],
  RevisionStep: [],
  LiveText: [],
  LiveChange: [],
  NoteLink: [all("'links'")],
  Attachment: [all(NOTE)],
  TopicTag: [all("'topics'", NOTE, `'note:' || r."topicId"`)],
  ReadingEntry: [all(`'note:' || r."topicId"`, PAPER)],
  ReadingTick: [all(PERSON)],

  Question: [
    DISCUSSION,
    { ...ACTIVITY, when: `id, "noteId", "askerId", anonymous, "isAloud", "isComment", "deletedAt"` },
    { subjects: `SELECT 'marks:' || "paperId" FROM "Mark" WHERE "questionId" = r.id` },
  ],
  Takeaway: [DISCUSSION, ACTIVITY, { subjects: `SELECT 'tasks' WHERE r."assigneeId" IS NOT NULL` }],
  Comment: [THREAD],
  Second: [THREAD],

  Paper: [
    all(`'paper:' || r.id`),
    notesIn(`"NotePaper" WHERE "paperId" = r.id`),
    notesIn(`"ReadingEntry" WHERE "paperId" = r.id`, "topicId"),
  ],
  NotePaper: [all(NOTE, PAPER)],
  PaperFile: [
    all(PAPER),
    notesIn(`"NotePaper" WHERE "paperId" = r."paperId"`),
    {
      subjects: `SELECT 'discussion:' || "noteId" FROM "Mark" m JOIN "Question" q ON q.id = m."questionId" WHERE m."paperId" = r."paperId"`,
    },
  ],
  PaperPage: [],
  Mark: [all(markSubject("r")), THREAD],
  MarkPlace: [
    { subjects: `SELECT ${markSubject("m")} FROM "Mark" m WHERE id = r."markId"` },
    {
      subjects: `SELECT 'discussion:' || "noteId" FROM "Mark" m JOIN "Question" q ON q.id = m."questionId" WHERE m.id = r."markId"`,
    },
  ],
  Suggestion: [all(PAPER)],
  Interest: [all(PAPER)],
  Poll: [SCHEDULE],

  Notification: [all(`'inbox:' || r."personId"`)],
  Webhook: [ADMIN],
  Delivery: [ADMIN],
  Reminder: [],

  Import: [ADMIN],
  ImportFile: [ADMIN],
  ImportedName: [ADMIN],
  ImportedNote: [ADMIN],
};
