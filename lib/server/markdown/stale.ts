import { isAppError } from "@/lib/core/errors";
import { RENDERER_VERSION } from "@/lib/core/markdown/rendered";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";

/** Each Markdown column, with the SQL for the scope that it is rendered in. Its HTML is in the column named …Html. */
const MARKDOWN_COLUMNS = [
  { table: "Note", column: "summary", scope: "id" },
  { table: "Session", column: "intro", scope: "id" },
  { table: "Question", column: "body", scope: "id" },
  { table: "Question", column: "answer", scope: "id || '-answer'" },
  { table: "Comment", column: "body", scope: "id" },
  { table: "Takeaway", column: "body", scope: "id" },
];

/** Renders all stored Markdown again if another version of the renderer wrote its HTML. */
export async function renderStaleHtml(runtime: Runtime) {
  const { db, pool, log } = runtime;
  if (!(await db.lab.count({ where: { rendererVersion: { not: RENDERER_VERSION } } }))) return;
  log.info("Rendering stored Markdown with the new renderer");
  for (const { table, column, scope } of MARKDOWN_COLUMNS) {
    const { rows } = await pool.query<Record<"id" | "source" | "scope", string>>(
      `SELECT id, ${column} AS source, ${scope} AS scope FROM "${table}" WHERE ${column} <> ''`,
    );
    for (const row of rows) {
      try {
        const { html } = await runtime.render(row.source, row.scope);
        const update = `UPDATE "${table}" SET "${column}Html" = $1 WHERE id = $2 AND ${column} = $3`;
        await pool.query(update, [html, row.id, row.source]);
      } catch (error) {
        // A text that is past a newer limit keeps the HTML it has.
        if (!isAppError(error)) throw error;
      }
    }
  }
  await write(runtime, (scope) => scope.db.lab.updateMany({ data: { rendererVersion: RENDERER_VERSION } }));
}
