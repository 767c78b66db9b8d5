import type { Rendered } from "@/lib/core/markdown/rendered";
import { mentionedPeople } from "@/lib/core/mentions";
import { paths } from "@/lib/core/paths";
import { excerpt } from "@/lib/core/text";
import { notify } from "../notices/notify";
import type { Context } from "@/lib/platform/operation";

interface Posted {
  id: string;
  note: { id: string; title: string | null };
  body: string;
  rendered: Pick<Rendered, "mentions">;
  anonymous?: boolean;
  /** Who hears of it without being mentioned, and as what. */
  concerned?: { kind: "questionAsked" | "replied"; personIds: (string | null)[] };
}

export const factsOfRemark = (who: string | null, { title }: Posted["note"], body: string) => ({
  who,
  title: title ?? "",
  excerpt: excerpt(body, 200),
});

/** Tells those whom a remark mentions or concerns, each once. */
export async function tellOf(context: Context, { id, note, body, rendered, anonymous, concerned }: Posted) {
  const { db, actor } = context;
  const path = paths.remark(note.id, id);
  const values = factsOfRemark(anonymous ? null : actor.name, note, body);

  const select = { id: true, name: true, aliases: true };
  const people = rendered.mentions.length
    ? await db.person.findMany({ where: { leftAt: null }, select })
    : [];
  const mentioned = mentionedPeople(rendered.mentions, people);
  if (mentioned.length) await notify(context, mentioned, { kind: "mentioned", path, values });

  const others = concerned?.personIds.filter(
    (personId): personId is string => !!personId && !mentioned.includes(personId),
  );
  if (concerned && others?.length) await notify(context, others, { kind: concerned.kind, path, values });
}
