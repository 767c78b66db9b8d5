import { fieldError } from "@/lib/core/errors";
import { canOrganise } from "@/lib/core/policy";
import { matchKey } from "@/lib/core/text";
import type { Context } from "@/lib/platform/operation";

/** Adds a visiting speaker as a guest, whom no rota plans. Returns their id. */
export async function addVisitor({ db, actor }: Context, name: string) {
  if (!canOrganise(actor)) throw fieldError("forbidden", "visitor", "errors.forbidden");
  const people = await db.person.findMany({ where: { leftAt: null }, select: { name: true, aliases: true } });
  const namesake = people.find((person) =>
    [person.name, ...person.aliases].some((known) => matchKey(known) === matchKey(name)),
  );
  if (namesake) throw fieldError("conflict", "visitor", "schedule.visitorListed", { name: namesake.name });
  return (await db.person.create({ data: { name, role: "guest" }, select: { id: true } })).id;
}
