import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths } from "@/lib/core/paths";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { command, query } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { fileContent, mediaTypeOf } from "../files/attachments";
import { requireStored } from "../files/in-use";
import { locate, storeFile } from "../files/store";

/** Not in the JSON API's list, because its body is the picture: POST /api/portrait */
export const setPortrait = command({
  summary: "Set your own picture.",
  role: "guest",
  input: z.object({ content: fileContent }),
  async prepare({ runtime }, { content }) {
    const stored = await storeFile(runtime, content);
    const mediaType = await mediaTypeOf(runtime, stored.sha256);
    if (!mediaType.startsWith("image/")) throw new AppError("invalid", "account.notAPicture");
    return { ...stored, mediaType };
  },
  async run(context, _, stored) {
    const { db, actor } = context;
    await requireStored(context, [stored.sha256]);
    await db.portrait.deleteMany({ where: { personId: actor.id } });
    const { id } = await db.portrait.create({ data: { personId: actor.id, name: actor.name, ...stored } });
    return { url: paths.portrait(id) };
  },
});

export const removePortrait = command({
  summary: "Remove your own picture, so that your initials show.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor }) {
    await db.portrait.deleteMany({ where: { personId: actor.id } });
    return {};
  },
});

const rememberedPortraits = untilChanged(
  "portraits",
  () => ["lab"],
  ({ db }) => db.portrait.findMany({ select: { id: true, personId: true }, orderBy: { personId: "asc" } }),
);

export const listPortraits = shortList({
  summary: "List the people who have a picture, with its path.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const portraits = await rememberedPortraits(context);
    return { items: portraits.map(({ id, personId }) => ({ personId, url: paths.portrait(id) })) };
  },
  shows: [],
});

/** Not in the JSON API's list, because its result is a place on disk: GET /pictures/person/ID */
export const locatePortrait = query({
  summary: "Find a picture's bytes.",
  role: "guest",
  input: field.byId,
  run: async ({ db, runtime }, { id }) =>
    locate(runtime, found(await db.portrait.findUnique({ where: { id } }))),
  shows: [],
});
