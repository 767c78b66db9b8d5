import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths } from "@/lib/core/paths";
import { command, query } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { deleteCommand, restoreCommand } from "../content/bin";
import { requireStored } from "./in-use";
import { locate, storedPath, storeFile } from "./store";

/** Types that a browser shows and cannot run. Anything else, SVG and HTML among it, is only ever downloaded. */
const SHOWN_IN_PLACE = /^(image\/(png|apng|jpeg|gif|webp|avif|bmp)|application\/pdf|video\/(mp4|webm))$/;
export const DOWNLOAD_ONLY = "application/octet-stream";

/** Judged by the bytes, never by the name or by what the uploader claims. */
export async function mediaTypeOf(runtime: Runtime, sha256: string) {
  const { fileTypeFromFile } = await import("file-type");
  const mime = (await fileTypeFromFile(storedPath(runtime, sha256)).catch(() => undefined))?.mime ?? "";
  return SHOWN_IN_PLACE.test(mime) ? mime : DOWNLOAD_ONLY;
}

export const fileName = field
  .line(255)
  .transform((name) => name.normalize("NFC").replace(/[/\\\p{Cc}]|^\.+$/gu, "_"));
export const fileContent = z.custom<AsyncIterable<Uint8Array> | Iterable<Uint8Array>>();

/** Not in the JSON API's list, because its body is the file: POST /api/files?noteId=…&name=… */
export const attachFile = command({
  summary: "Attach a file to a note.",
  role: "member",
  input: z.object({
    noteId: field.id,
    name: fileName,
    content: fileContent,
  }),
  async prepare({ runtime, db }, { noteId, content }) {
    found(await db.note.findUnique({ where: { id: noteId }, select: { id: true } }));
    const stored = await storeFile(runtime, content);
    if (!stored.size) throw new AppError("invalid", "files.empty");
    return { ...stored, mediaType: await mediaTypeOf(runtime, stored.sha256) };
  },
  async run(context, { noteId, name }, stored) {
    const { db, actor } = context;
    await requireStored(context, [stored.sha256]);
    const same = await db.attachment.findFirst({ where: { noteId, name, sha256: stored.sha256 } });
    const { id, mediaType, size } =
      same ?? (await db.attachment.create({ data: { noteId, name, uploaderId: actor.id, ...stored } }));
    return { id, name, mediaType, size, url: paths.file(id, name) };
  },
});

/** Not in the JSON API's list, because its result is a place on disk: GET /files/ID/NAME */
export const locateFile = query({
  summary: "Find an attachment's bytes.",
  role: "guest",
  input: field.byId,
  run: async ({ db, runtime }, { id }) =>
    locate(runtime, found(await db.attachment.findUnique({ where: { id } }))),
  shows: ["note"],
});

export const deleteFile = deleteCommand("Attachment", "Move an attachment to the bin.");
export const restoreFile = restoreCommand("Attachment", "Bring an attachment back from the bin.");
