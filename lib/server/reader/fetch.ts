import { z } from "zod";
import { DAY, addDays } from "@/lib/core/dates";
import { AppError, found, isAppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Paper } from "@/lib/platform/db/types";
import { limitBytes } from "@/lib/platform/limit-bytes";
import { task } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write } from "@/lib/platform/scope";
import { storeFile } from "../files/store";
import { lookupsAreOn } from "../papers/lookups/look-up";
import { download } from "../papers/lookups/services";
import { sourceOf } from "./sources";
import { addVersion, currentFile, onlyPdf, toVersion } from "./versions";

/** An imported term is fetched as its sessions come near, and not all at once. */
const DAYS_AHEAD = 28;
/** A paper that is new to a service may take some days to appear there. */
const RETRY_MS = DAY;
/** An old suggestion that nobody has taken up is fetched only at a click. */
const FRESH_SUGGESTION_MS = 30 * DAY;

async function fetchPdf(runtime: Runtime, paper: Paper) {
  const source = sourceOf(paper);
  if (!source) throw new AppError("not_found", "reader.noSource");
  const values = { source: source.name };
  try {
    const path = await source.path(runtime);
    const limit = runtime.settings.PAPERCLUB_UPLOAD_MB * 1e6;
    const stored =
      path &&
      (await download(runtime, source.service, path, (body, length) =>
        storeFile(runtime, onlyPdf(limitBytes(body, limit, length))),
      ));
    if (!stored) throw new AppError("not_found", "reader.notThere", { values });
    return await addVersion(runtime, {
      paperId: paper.id,
      name: source.fileName,
      ...stored,
      uploaderId: null,
    });
  } catch (err) {
    await write(runtime, ({ db, now }) =>
      db.paper.updateMany({ where: { id: paper.id }, data: { fetchFailedAt: now } }),
    );
    if (isAppError(err) && err.code !== "invalid") throw err;
    runtime.log.info({ err, ...values }, "A paper's PDF could not be fetched");
    throw new AppError("unavailable", "reader.notFetched", { values });
  }
}

export const fetchPaper = task({
  summary:
    "Fetch an open paper's PDF from arXiv, the ACL Anthology, OpenReview, bioRxiv or PubMed Central, unless it has one.",
  role: "member",
  input: z.object({ paperId: field.id }),
  async run(context, { paperId }) {
    const paper = found(await context.db.paper.findUnique({ where: { id: paperId } }));
    const current = await currentFile(context.db, paperId);
    if (current) return toVersion(current);
    if (!lookupsAreOn(context)) throw new AppError("conflict", "reader.fetchingIsOff");
    return fetchPdf(context.runtime, paper);
  },
});

/** Fetches one PDF that an upcoming talk or a new suggestion lacks. One that was put in the bin is not fetched again. */
export async function fetchNextWanted(runtime: Runtime) {
  const scope = readScope(runtime, await runtime.db.lab.findFirstOrThrow());
  if (!lookupsAreOn(scope)) return;
  const ago = (milliseconds: number) => new Date(scope.now.getTime() - milliseconds);
  const wanted = await runtime.db.$queryRaw<Paper[]>`
    SELECT * FROM "Paper" p
    WHERE id IN (
        SELECT "paperId" FROM "Session" s JOIN "Note" n ON n."sessionId" = s.id JOIN "NotePaper" ON "noteId" = n.id
        WHERE s.date BETWEEN ${scope.today} AND ${addDays(scope.today, DAYS_AHEAD)} AND s."cancelledAt" IS NULL AND n."deletedAt" IS NULL
        UNION SELECT "paperId" FROM "Suggestion" WHERE "createdAt" > ${ago(FRESH_SUGGESTION_MS)})
      AND "deletedAt" IS NULL AND NOT EXISTS (SELECT FROM "PaperFile" WHERE "paperId" = p.id)
      AND ("fetchFailedAt" IS NULL OR "fetchFailedAt" < ${ago(RETRY_MS)})
    ORDER BY "createdAt"`;
  const paper = wanted.find(sourceOf);
  if (paper)
    await fetchPdf(runtime, paper).catch((error) => (isAppError(error) ? undefined : Promise.reject(error)));
}
