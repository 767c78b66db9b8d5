import { AppError } from "@/lib/core/errors";
import type { DraftNote } from "@/lib/core/imports/draft";
import { matchKey } from "@/lib/core/text";
import type { ReadDatabase } from "@/lib/platform/db/types";

/** Logs often give a name as a slug, such as `ada_okoro`. */
export const nameKey = (name: string) => matchKey(name.replace(/[_.-]/g, " ")) || name;

export const everyoneIn = ({
  presenters,
  questions,
  takeaways,
}: Pick<DraftNote, "presenters" | "questions" | "takeaways">) =>
  [
    ...presenters,
    ...questions.flatMap(({ author, answerer, comments = [] }) => [
      author,
      answerer,
      ...comments.map((comment) => comment.author),
    ]),
    ...takeaways.flatMap(({ author, assignee }) => [author, assignee]),
  ].filter((name) => name !== undefined);

/** Each name in the notes, once, with the person whom it means. `id` is null for someone new. */
export async function matchPeople(
  db: ReadDatabase,
  notes: DraftNote[],
  chosen: Record<string, string | null>,
) {
  const people = await db.person.findMany({
    select: { id: true, name: true, aliases: true },
    orderBy: [{ leftAt: { sort: "asc", nulls: "last" } }, { createdAt: "desc" }],
  });
  const matched = await db.importedName.findMany({ orderBy: { import: { serial: "asc" } } });
  // Later entries win: an organiser's word over a name over another spelling, and who is here over who left.
  const known = new Map([
    ...people.flatMap(({ id, aliases }) => aliases.map((alias) => [nameKey(alias), id] as const)),
    ...people.map(({ id, name }) => [nameKey(name), id] as const),
    ...matched.map(({ name, personId }) => [nameKey(name), personId] as const),
  ]);
  for (const [name, id] of Object.entries(chosen)) {
    if (id && !people.some((person) => person.id === id)) throw new AppError("not_found", "people.unknown");
    if (id) known.set(nameKey(name), id);
    else known.delete(nameKey(name));
  }

  const matches = new Map<string, { name: string; id: string | null; count: number }>();
  for (const name of notes.flatMap(everyoneIn)) {
    const match = matches.get(nameKey(name)) ?? { name, id: known.get(nameKey(name)) ?? null, count: 0 };
    // Of `王 伟` and `王伟`, the one without padding is the name.
    if (/\p{sc=Han}/u.test(name) && name.length < match.name.length) match.name = name;
    matches.set(nameKey(name), { ...match, count: match.count + 1 });
  }
  return matches;
}

export type People = Awaited<ReturnType<typeof matchPeople>>;

export const presents = (
  name: string,
  { presenters }: { presenters: { personId: string }[] },
  people: People,
) => presenters.some(({ personId }) => personId === people.get(nameKey(name))?.id);
