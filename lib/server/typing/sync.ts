// The operations on live texts. A tab uses `text.sync` while its socket is down, and the same request on it otherwise.
import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Language } from "@/lib/core/languages";
import type { News } from "@/lib/core/texts/protocol";
import { translatorFor } from "@/lib/core/translate";
import { task } from "@/lib/platform/operation";
import { typedAnswer } from "../discussion/typed-answer";
import { typedSummary, typedTitle } from "../notes/typed";
import type { Target } from "../texts/kind";
import { previewOf } from "../texts/preview";
import { roomOf, type RoomNews } from "../texts/room";
import { saveTyping } from "../texts/save";

const KINDS = [typedSummary, typedTitle, typedAnswer];

export const textKey = z
  .string()
  .regex(new RegExp(`^(${KINDS.map(({ name }) => name).join("|")}):[\\w-]{1,64}$`));

export function targetOf(key: string): Target {
  const [name, id] = key.split(":");
  return { kind: found(KINDS.find((kind) => kind.name === name)), id: found(id) };
}

const offset = z.int32().min(0);
const replacement = z
  .tuple([offset], z.string())
  .refine(([length, ...lines]) => length > 0 || lines.join("\n") !== "");

export const textRequest = z.object({
  writerId: field.id,
  position: z.object({ seq: offset, id: field.id }).nullable(),
  join: z.object({ turn: offset, unconfirmed: field.id.optional() }).optional(),
  push: z.object({ id: field.id, changes: z.array(z.union([offset.min(1), replacement])) }).optional(),
  cursor: z.object({ anchor: offset, head: offset }).optional(),
});

export const worded = ({ problem, ...news }: RoomNews, language: Language): News => ({
  ...news,
  problem: problem && translatorFor(language)(problem.key, problem.values),
});

export const syncText = task({
  summary: "Exchange changes with a text that is being typed, as the editor does. Scripts use `note.update`.",
  role: "member",
  input: textRequest.extend({ key: textKey }),
  run: async (context, { key, ...request }) =>
    worded(await roomOf(context.runtime, targetOf(key)).answer(context, request), context.actor.language),
});

export const showTyping = task({
  summary: "Show readers what has been typed in a text now, and not at the next pause.",
  role: "member",
  input: z.object({ key: textKey }),
  async run({ runtime }, { key }) {
    const problem = await saveTyping(runtime, targetOf(key));
    if (problem) throw new AppError("invalid", problem.key, { values: problem.values });
    return {};
  },
});

export const previewText = task({
  summary:
    "Render a text that is being typed, block by block. Blocks whose hash is `known` come without HTML.",
  role: "member",
  input: z.object({ key: textKey, known: z.array(field.id).max(100_000).default([]) }),
  async run({ runtime }, { key, known }) {
    const { seq, blocks } = await previewOf(runtime, roomOf(runtime, targetOf(key)));
    const had = new Set(known);
    return {
      seq,
      blocks: blocks.map(({ hash, html }) => ({ hash, html: had.has(hash) ? undefined : html })),
    };
  },
});
