// The lab as a zip of Markdown, laid out so that it can be pushed to a GitHub wiki as it is.
// The embedded database and the writing both hold up other requests, so all is done in small steps.
import { createReadStream } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { sqltag as sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import { detailsOf } from "@/lib/core/papers/details";
import { translatorFor } from "@/lib/core/translate";
import { batchesOf, idsFrom } from "@/lib/platform/db/batches";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { query, type Actor } from "@/lib/platform/operation";
import type { ReadScope } from "@/lib/platform/scope";
import { faultOf, type FileFault } from "../files/check";
import { storedPath } from "../files/store";
import { scheduleCsv } from "./schedule";
import { refuseLargeZip, zip, type ZipEntry } from "./zip";

async function bibliographyOf(db: ReadDatabase) {
  const { bibtexWriter } = await import("@/lib/core/papers/bibliography");
  const write = bibtexWriter(
    await db.paper.findMany({ where: { citationKey: { not: null } }, select: { citationKey: true } }),
  );
  const all = await idsFrom(db, sql`SELECT id FROM "Paper" ORDER BY "createdAt", id`);
  const entries = [];
  for (const batch of batchesOf(all)) {
    const papers = await db.paper.findMany({
      where: { id: { in: batch } },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    entries.push(...papers.map((paper) => write(detailsOf(paper))));
    await setImmediate();
  }
  return entries.join("\n");
}

/** From the command line there is no actor, and nobody's private highlights are exported. */
type Exporter = ReadScope & { actor?: Actor };

type OnFault = (file: { name: string; fault: FileFault }) => void;

async function* entriesOf(scope: Exporter, onFault: OnFault): AsyncGenerator<ZipEntry> {
  const { db, lab, runtime } = scope;
  const { literal } = await import("@/lib/core/export/note-file");
  const { pagesOf } = await import("./pages");
  const t = translatorFor(lab.language);
  const contents = yield* pagesOf(db, t);
  yield { name: "schedule.csv", content: await scheduleCsv(db, lab.language, {}) };
  const bibliography = await bibliographyOf(db);
  if (bibliography) yield { name: "papers.bib", content: bibliography };

  const faults = [];
  const { marginsOf } = await import("./pdfs");
  const { language, timeZone } = lab;
  const reader = scope.actor ?? {
    id: "nobody",
    name: "",
    role: "guest",
    loginId: null,
    byToken: false,
    language,
    timeZone,
  };
  const margins = yield* marginsOf(scope, reader, t);

  const select = { id: true, name: true, sha256: true } as const;
  const stored = [
    ...(await db.attachment.findMany({ select })).map((file) => ({ ...file, folder: "files" })),
    ...(await db.paperFile.findMany({ select })).map((file) => ({ ...file, folder: "pdfs" })),
  ];
  for (const { id, name, sha256, folder } of stored) {
    const path = `${folder}/${id}/${name}`;
    const fault = await faultOf(runtime, sha256);
    // What is left of a damaged file is better than nothing.
    if (fault !== "missing") yield { name: path, content: createReadStream(storedPath(runtime, sha256)) };
    if (!fault) continue;
    faults.push(`- ${literal(path)}: ${t("status.fault", { fault })}`);
    onFault({ name, fault });
  }

  const blocks = [`# ${literal(lab.name)}`, contents.join("\n")];
  if (margins.length) blocks.push("## PDF", margins.join("\n"));
  if (faults.length) blocks.push(`## ${t("status.faultyFiles")}`, faults.join("\n"));
  yield { name: "Home.md", content: `${blocks.join("\n\n")}\n` };
}

/** The bytes of the zip. One that would be too large is refused before any is sent. */
export async function labArchive(scope: Exporter, onFault: OnFault = () => {}) {
  const { db } = scope;
  const files = await db.attachment.aggregate({ _count: true, _sum: { size: true } });
  const pdfs = await db.paperFile.aggregate({ _count: true, _sum: { size: true } });
  refuseLargeZip(
    files._count + 2 * pdfs._count + (await db.note.count()),
    (files._sum.size ?? 0) + (pdfs._sum.size ?? 0),
  );
  return zip(entriesOf(scope, onFault));
}

/** Not in the JSON API's list, because its result is a file: GET /api/export */
export const exportLab = query({
  summary: "The lab as readable Markdown with its files.",
  role: "organiser",
  input: z.object({}),
  run: async (context) => ({ name: `paperclub-${context.today}.zip`, content: await labArchive(context) }),
  shows: ["everything"],
});
