// A paper's PDF, in versions.
import { z } from "zod";
import { AppError, found, isAppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths } from "@/lib/core/paths";
import { insertRows } from "@/lib/platform/db/batches";
import type { PaperFile, ReadDatabase } from "@/lib/platform/db/types";
import { query, task } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { deleteCommand, restoreCommand } from "../content/bin";
import { fileContent, fileName } from "../files/attachments";
import { requireStored } from "../files/in-use";
import { storedPath, storeFile } from "../files/store";
import { carryMarks } from "./carry";
import { firstPagePicture } from "./pictures";

export const PDF = "application/pdf";

export const currentFile = (db: ReadDatabase, paperId: string) =>
  db.paperFile.findFirst({ where: { paperId }, orderBy: { serial: "desc" } });

export const toVersion = ({ id, name, size, state, pageCount, width, height, createdAt }: PaperFile) => ({
  id,
  name,
  size,
  state,
  pageCount,
  width,
  height,
  createdAt,
  url: paths.pdf(id, name),
});

/** Reads a version's text, once. A server that stops meanwhile leaves it pending, for the timer. */
export async function readText(runtime: Runtime, { id, sha256 }: Pick<PaperFile, "id" | "sha256">) {
  const { pages, ...facts } = await runtime.pdf.extract(storedPath(runtime, sha256)).catch((error) => {
    if (isAppError(error)) return { state: "damaged" as const, pages: [] };
    throw error;
  });
  // Nothing shows them before the state changes, so they need not hold the lab's lock.
  for (const page of pages)
    await insertRows(runtime.db, "PaperPage", [{ ...page, fileId: id }], { skipDuplicates: true });
  if (facts.state === "ready")
    for (const size of ["large", "small"] as const)
      await firstPagePicture(runtime, sha256, size).catch(() => {});
  return write(runtime, ({ db }) => db.paperFile.update({ where: { id }, data: facts }));
}

interface NewVersion {
  paperId: string;
  name: string;
  sha256: string;
  size: number;
  uploaderId: string | null;
}

/** Makes a stored file the paper's current version, with the marks carried over to it. */
export async function addVersion(runtime: Runtime, version: NewVersion) {
  const { paperId, sha256, uploaderId } = version;
  const file = await write(runtime, async (scope) => {
    const { db, now } = scope;
    found(await db.paper.findUnique({ where: { id: paperId }, select: { id: true } }));
    await requireStored(scope, [sha256]);
    const current = await currentFile(db, paperId);
    // A fetch never replaces what someone uploaded while it ran.
    if (current && (current.sha256 === sha256 || !uploaderId)) return current;
    if (uploaderId) await db.paper.update({ where: { id: paperId }, data: { importId: null } });
    return db.paperFile.create({ data: { ...version, createdAt: now } });
  });
  const read = file.state === "pending" ? await readText(runtime, file) : file;
  await carryMarks(runtime, paperId);
  return toVersion(read);
}

/** The standard lets other bytes come before the header. */
export async function* onlyPdf(content: z.output<typeof fileContent>) {
  let start = Buffer.alloc(0);
  for await (const chunk of content) {
    if (start.length < 1024) start = Buffer.concat([start, chunk.subarray(0, 1024)]);
    yield chunk;
  }
  if (!start.includes("%PDF-")) throw new AppError("invalid", "reader.notPdf");
}

/** Not in the JSON API's list, because its body is the file: POST /api/files?paperId=…&name=… */
export const uploadPdf = task({
  summary: "Make a PDF a paper's current version.",
  role: "member",
  input: z.object({ paperId: field.id, name: fileName, content: fileContent }),
  async run({ runtime, db, actor }, { paperId, name, content }) {
    found(await db.paper.findUnique({ where: { id: paperId }, select: { id: true } }));
    const stored = await storeFile(runtime, onlyPdf(content));
    return addVersion(runtime, { paperId, name, ...stored, uploaderId: actor.id });
  },
});

export const adoptAttachment = task({
  summary: "Make a note's attachment the current PDF of one of its papers. The attachment keeps its address.",
  role: "member",
  input: z.object({ id: field.id, paperId: field.id }),
  async run({ runtime, db, actor }, { id, paperId }) {
    const { name, size, sha256, mediaType } = found(await db.attachment.findUnique({ where: { id } }));
    if (mediaType !== PDF) throw new AppError("invalid", "reader.notPdf");
    return addVersion(runtime, { paperId, name, size, sha256, uploaderId: actor.id });
  },
});

/** Not in the JSON API's list, because its result is a place on disk: GET /pdfs/ID/NAME */
export const locatePdf = query({
  summary: "Download a version of a paper's PDF.",
  role: "guest",
  input: field.byId,
  async run({ db, runtime }, { id }) {
    const { name, size, sha256 } = found(await db.paperFile.findUnique({ where: { id } }));
    return { name, size, mediaType: PDF, path: storedPath(runtime, sha256) };
  },
  shows: ["paper"],
});

export const deleteVersion = deleteCommand(
  "PaperFile",
  "Move a version of a paper's PDF to the bin. The one before it becomes current.",
);
export const restoreVersion = restoreCommand(
  "PaperFile",
  "Bring a version of a paper's PDF back from the bin.",
);
