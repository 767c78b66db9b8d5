import { z } from "zod";
import { splitSubject, type Subject } from "@/lib/core/subjects";
import { ledgerAt } from "@/lib/platform/changes/ledger";
import { query, type Actor } from "@/lib/platform/operation";

const MOST_SUBJECTS = 5000;

export const watched = z.object({
  clock: z.int32().min(0),
  subjects: z.array(z.string().max(100) as z.ZodType<Subject, Subject>).max(MOST_SUBJECTS),
});

/** Whose inbox a reply reaches would give away who asked anonymously. */
const PRIVATE: Subject[] = ["inbox", "highlights"];

/** Every page depends on its reader's settings. */
export const watchableBy = ({ id }: Actor, subjects: Subject[]): Subject[] => [
  `person:${id}`,
  ...subjects.filter((subject) => {
    const { kind, id: owner } = splitSubject(subject);
    return owner === id || !PRIVATE.includes(kind);
  }),
];

export const checkChanges = query({
  summary: "Say whether a page is out of date. Pages ask this while their WebSocket is down.",
  role: "guest",
  input: watched,
  async run(context, { clock, subjects }) {
    const ledger = await ledgerAt(context);
    await ledger.reachBack(clock);
    return { changed: ledger.touchedSince(clock, watchableBy(context.actor, subjects)) };
  },
  shows: ["everything"],
});
