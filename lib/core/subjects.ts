// The words in which a change says what it touched, and a page what it shows.

/** These have one subject for each row, such as `note:ID`. The bare word stands for all of them. */
type OfRow =
  /** Its text, place, presenters, papers, files, tags and reading list. */
  | "note"
  /** The questions, comments and takeaways of a note. */
  | "discussion"
  /** What a list of talks shows of that: who has asked, and the takeaways. A reply does not touch it. */
  | "activity"
  /** Its facts, and which talks it has. */
  | "session"
  /** The leader, stage and timer of a session's meeting. */
  | "meeting"
  | "paper"
  /** The threads in a paper's margin, and where they stand. */
  | "marks"
  /** A person's private highlights. */
  | "highlights"
  /** A person's settings, role, ways to sign in, and ticks on reading lists. */
  | "person"
  /** A person's notices. */
  | "inbox";

type OfLab =
  /** The lab's settings and people's names, which every page shows. */
  | "lab"
  /** Who presents what, and when. */
  | "schedule"
  /** Which sessions take place, and in what order. */
  | "dates"
  /** The takeaways that were given to someone, and the starts and ends of the meetings that open with them. */
  | "tasks"
  /** Which topics there are, and which notes have them. */
  | "topics"
  /** Which notes link to which titles. */
  | "links"
  /** What only organisers see: imports, chat channels, failed deliveries, the audit log. */
  | "admin"
  /** Touched by a restore. Whoever watches it hears of every change, except a meeting's turning pages. */
  | "everything";

export type Subject = OfLab | OfRow | `${OfRow}:${string}`;

export const subjectsOf = (kind: OfRow, rows: { id: string }[]): Subject[] =>
  rows.map(({ id }) => `${kind}:${id}` as const);

export function splitSubject(subject: Subject) {
  const [kind, id] = subject.split(":", 2);
  return { kind: kind as OfLab | OfRow, id };
}
