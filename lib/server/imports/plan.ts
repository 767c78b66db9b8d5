import { correct } from "@/lib/core/imports/corrections";
import type { Draft } from "@/lib/core/imports/draft";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { matchNotes, type Match } from "./match";
import { matchPeople } from "./people";
import type { Choices } from "./uploads";

/** A draft set against the lab as it is now. The preview shows this, and the import carries it out. */
export async function planImport(db: ReadDatabase, draft: Draft, choices: Choices) {
  const all = correct(draft, choices.corrections);
  const wanted = all.filter(({ omit }) => !omit);
  const people = await matchPeople(db, wanted, choices.people);
  const matches = await matchNotes(db, wanted, people);
  const items = wanted.map((note, index) => ({
    note,
    match: matches[index] ?? ({ status: "new" } as Match),
  }));
  const lacksYear = wanted.some(({ kind, date }) => kind === "talk" && !date);
  const open = draft.warnings.filter(({ asks }) => asks === "order" || (asks === "year" && lacksYear));
  return { all, people, items, open };
}

export type Plan = Awaited<ReturnType<typeof planImport>>;
