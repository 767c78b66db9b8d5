import { z } from "zod";
import { alikeAmong } from "@/lib/core/alike-names";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { readPeople, type Listed } from "@/lib/core/people-list";
import { matchKey } from "@/lib/core/text";
import type { Person } from "@/lib/platform/db/types";
import { query, task } from "@/lib/platform/operation";
import { write } from "@/lib/platform/scope";
import { mailLink } from "../notices/account-mail";
import { issueLink } from "./links";

const MOST_PEOPLE = 200;

const listed = z.object({ name: field.name, email: field.email.nullable() });

const refusal = (key: "notReadable" | "unclear" | "wasRemoved", { name, email }: Listed) =>
  fieldError("invalid", "text", `people.${key}`, { who: email ? `${name} <${email}>` : name });

/** Who is meant, if the lab knows them. A link is a key to their talks, so a doubt stops the whole list. */
function personMeant(entry: Listed, people: Person[]) {
  const byEmail = people.find(({ email }) => email && email === entry.email);
  const key = matchKey(entry.name);
  const namesakes = people.filter(({ name, aliases }) =>
    [name, ...aliases].some((one) => matchKey(one) === key),
  );
  const [namesake, another] = namesakes;
  if (!byEmail && (another || (entry.email && namesake?.email))) throw refusal("unclear", entry);
  const person = byEmail ?? namesake;
  if (person?.leftAt) throw refusal("wasRemoved", entry);
  return person;
}

const input = z.object({ text: z.string().max(LIMITS.remark) });

function entriesIn(text: string) {
  const entries = readPeople(text);
  if (entries.length > MOST_PEOPLE)
    throw fieldError("too_large", "text", "people.tooMany", { limit: MOST_PEOPLE });
  return entries;
}

/** Says who an entry is listed as or, for someone new, whose names are like theirs. */
function matcherFor(people: Person[]) {
  const alike = alikeAmong(people);
  return (entry: Listed) => {
    const known = personMeant(entry, people);
    const alikeNames = known ? [] : alike(entry.name).map(({ name }) => name);
    return { known, match: { listedAs: known?.name ?? null, alikeNames } };
  };
}

export const previewList = query({
  summary:
    "Show whom `person.inviteList` would take each name for. `listedAs` is null for someone new, and `alikeNames` are people whom they might be.",
  role: "organiser",
  input,
  async run({ db }, { text }) {
    const matchOf = matcherFor(await db.person.findMany({ orderBy: { name: "asc" } }));
    return { items: entriesIn(text).map((entry) => ({ ...entry, ...matchOf(entry).match })) };
  },
  shows: ["person"],
});

export const inviteList = task({
  summary:
    "Invite everyone in a pasted list of names and addresses. Someone who is listed already keeps their role and talks. One who has joined gets no link.",
  role: "organiser",
  input,
  async run(context, { text }) {
    const entries = entriesIn(text);
    if (!entries.length) throw fieldError("invalid", "text", "errors.required");
    const unreadable = entries.find(
      (entry, index) =>
        !listed.safeParse(entry).success ||
        (entry.email && entries.findIndex(({ email }) => email === entry.email) < index),
    );
    if (unreadable) throw refusal("notReadable", unreadable);

    const invited = await write(context.runtime, async (scope) => {
      const { db } = scope;
      const matchOf = matcherFor(await db.person.findMany({ orderBy: { name: "asc" } }));
      const links = new Map<
        string,
        { person: Person; url: string | null; match: ReturnType<typeof matchOf>["match"] }
      >();
      for (const entry of entries) {
        const { known, match } = matchOf(entry);
        if (known && links.has(known.id)) throw refusal("unclear", entry);
        const person = known
          ? await db.person.update({ where: { id: known.id }, data: { email: known.email ?? entry.email } })
          : await db.person.create({ data: entry });
        links.set(person.id, {
          person,
          match,
          url: person.joinedAt ? null : (await issueLink(scope, person)).url,
        });
      }
      return [...links.values()];
    });

    const items = [];
    let mailFailure: string | null = null;
    for (const { person, url, match } of invited) {
      // A mail server that is down would otherwise be waited for once for each person.
      const mail: Awaited<ReturnType<typeof mailLink>> | null =
        url && !mailFailure ? await mailLink(context, person, url) : null;
      mailFailure ??= mail?.mailFailure ?? null;
      items.push({
        id: person.id,
        name: person.name,
        email: person.email,
        ...match,
        url,
        mailed: mail?.mailed ?? false,
      });
    }
    return { items, mailFailure };
  },
});
