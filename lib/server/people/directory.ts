import { z } from "zod";
import { dateAt } from "@/lib/core/dates";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import type { Person } from "@/lib/platform/db/types";
import { noteRow, toNoteRow } from "../notes/view";
import { query, type Actor, type ResultOf } from "@/lib/platform/operation";
import { pageByOffset, pageOfNotes } from "@/lib/platform/paging";
import { shortList } from "@/lib/platform/short-list";
import { everyone } from "../access/people";
import { countTalks, talksOf } from "./talks";

function toPerson({ id, name, aliases, role, email, joinedAt, leftAt }: Person, viewer: Actor) {
  const status: "left" | "active" | "noLogin" = leftAt ? "left" : joinedAt ? "active" : "noLogin";
  return { id, name, aliases, role, status, email: canOrganise(viewer) || viewer.id === id ? email : null };
}

export type PersonView = ReturnType<typeof toPerson>;

export const listPeople = query({
  summary: "List people by name, those who left last. Only organisers see others' emails.",
  role: "guest",
  input: z.object(field.paging),
  run: ({ db, actor }, paging) =>
    pageByOffset(paging, async (range) => {
      const people = await db.person.findMany({
        ...range,
        orderBy: [{ leftAt: { sort: "desc", nulls: "first" } }, { name: "asc" }, { id: "asc" }],
      });
      const talkCounts = await countTalks(db);
      return people.map((person) => ({
        ...toPerson(person, actor),
        talkCount: talkCounts.get(person.id) ?? 0,
      }));
    }),
  shows: ["person", "note", "schedule"],
});

export const listRoster = shortList({
  summary: "List every person with all that tells two of one name apart.",
  role: "organiser",
  input: z.object({}),
  async run({ db, actor, lab }) {
    const people = await db.person.findMany({
      include: { accessLink: { select: { personId: true } } },
      orderBy: [{ name: "asc" }, { createdAt: "asc" }],
    });
    const talkCounts = await countTalks(db);
    const items = people.map((person) => ({
      ...toPerson(person, actor),
      talkCount: talkCounts.get(person.id) ?? 0,
      isInvited: !person.joinedAt && person.accessLink !== null,
      addedOn: dateAt(person.createdAt, lab.timeZone),
    }));
    return { items };
  },
  shows: ["person", "note", "schedule"],
});

export type RosterEntry = ResultOf<typeof listRoster>["items"][number];

export const listNames = shortList({
  summary: "List every person's id, name and role, for pickers and @mentions.",
  role: "guest",
  input: z.object({}),
  async run({ db }) {
    return {
      items: (await everyone(db)).map(({ leftAt, ...person }) => ({ ...person, left: leftAt !== null })),
    };
  },
  shows: ["person"],
});

export type PersonName = ResultOf<typeof listNames>["items"][number];

export const getPerson = query({
  summary: "Get a person with a page of their talks and notes, newest first.",
  role: "guest",
  input: field.byId.extend(field.paging),
  async run({ db, actor }, { id, ...paging }) {
    const person = found(await db.person.findUnique({ where: { id } }));
    const { notes, ...rest } = await pageOfNotes(db, talksOf(id), paging, (where) =>
      db.note.findMany({ where, select: noteRow }),
    );
    const talkCount = (await countTalks(db, id)).get(id) ?? 0;
    return { ...toPerson(person, actor), talkCount, notes: notes.map(toNoteRow), ...rest };
  },
  shows: ["person", "note", "schedule"],
});

export const getProfile = query({
  summary: "Get your own profile. A null language or time zone follows the lab.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor }) {
    const person = await db.person.findUniqueOrThrow({ where: { id: actor.id } });
    const { language, timeZone, passwordHash } = person;
    return { ...toPerson(person, actor), language, timeZone, hasPassword: passwordHash !== null };
  },
  shows: ({ id }) => [`person:${id}`],
  canBeFollowed: true,
});
