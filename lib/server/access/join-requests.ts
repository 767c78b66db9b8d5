// What an organiser does with those who have asked to join.
import { z } from "zod";
import { AppError, fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { matchKey } from "@/lib/core/text";
import { command, type ResultOf } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { record } from "../audit/entries";
import { notify } from "../notices/notify";
import { claimable, stillWaiting } from "./join-link";
import { resetPassword } from "./passwords";
import { refuseTakenEmail } from "./people";

export const listJoinRequests = shortList({
  summary:
    "List those who wait to be let in, each with the listed person whom they seem to be, and when the join link expires.",
  role: "organiser",
  input: z.object({}),
  async run({ db, now }) {
    const link = await db.joinLink.findFirst({ where: { expiresAt: { gt: now } } });
    const requests = await db.joinRequest.findMany({ where: stillWaiting(now), orderBy: { serial: "asc" } });
    const people = requests.length
      ? await db.person.findMany({ orderBy: [{ name: "asc" }, { id: "asc" }] })
      : [];
    const free = requests.length ? await db.person.findMany({ where: claimable, select: { id: true } }) : [];
    const freeIds = new Set(free.map(({ id }) => id));
    const unclaimed = people.filter(({ id }) => freeIds.has(id));
    const byName = new Map(
      people.flatMap((person) =>
        [person.name, ...person.aliases].map((name) => [matchKey(name), person] as const),
      ),
    );

    const items = requests.map(({ id, name, email, code, personId, createdAt }) => {
      const owner = people.find((person) => person.email === email);
      const meant = people.find((person) => person.id === personId) ?? owner ?? byName.get(matchKey(name));
      const isFree = meant !== undefined && freeIds.has(meant.id);
      return {
        id,
        name,
        email,
        code,
        createdAt,
        personId: isFree ? meant.id : null,
        /** Another request has this name or address. */
        isContested: requests.some(
          (other) => other.id !== id && (other.email === email || matchKey(other.name) === matchKey(name)),
        ),
        /** Whose name or address it has, of those who cannot be claimed. */
        clashesWith: [owner, meant].find((person) => person && !freeIds.has(person.id))?.name ?? null,
      };
    });
    return {
      items,
      unclaimed: unclaimed.map(({ id, name, email }) => ({ id, name, email })),
      linkExpiresAt: link?.expiresAt ?? null,
    };
  },
  shows: ["admin", "person"],
});

export type JoinRequests = ResultOf<typeof listJoinRequests>;

export const admit = command({
  summary:
    "Let in someone who has asked to join, with the address and password that they gave: as the listed `personId`, or with null as a new member.",
  role: "organiser",
  input: z.object({ id: field.id, personId: field.id.nullable() }),
  async run(context, { id, personId }) {
    const { db, lab, now } = context;
    const request = await db.joinRequest.findUnique({ where: { id, ...stillWaiting(now) } });
    if (!request) throw new AppError("not_found", "joining.requestGone");
    const { name, email, language } = request;
    if (personId && !(await db.person.count({ where: { id: personId, ...claimable } })))
      throw fieldError("conflict", "personId", "joining.nameTaken");
    await refuseTakenEmail(db, email, personId ?? "");

    const person = personId
      ? await db.person.update({ where: { id: personId }, data: { email, language: language ?? undefined } })
      : await db.person.create({ data: { name, email, language } });
    await resetPassword(context, person.id, request.passwordHash);
    await db.joinRequest.delete({ where: { id } });
    await record(context, "admitted", `${person.name} <${email}>`);
    await notify(context, [person.id], { kind: "admitted", values: { lab: lab.name }, path: "/" });
    return { id: person.id };
  },
});

export const decline = command({
  summary: "Turn down requests to join. Nothing is kept of them, and nobody is told.",
  role: "organiser",
  input: z.object({ ids: field.ids }),
  async run({ db }, { ids }) {
    await db.joinRequest.deleteMany({ where: { id: { in: ids } } });
    return {};
  },
});
