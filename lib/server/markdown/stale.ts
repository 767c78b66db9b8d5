import { isAppError } from "@/lib/core/errors";
import { RENDERER_VERSION } from "@/lib/core/markdown/rendered";
import { visibleText } from "@/lib/core/markdown/visible-text";
import { MODELS } from "@/lib/platform/db/models";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { ownScope } from "../content/describe";
import { TABLES } from "../content/tables";
import { forReaders } from "../notes/template";

const MARKDOWN_COLUMNS = TABLES.flatMap(({ model, markdown = {} }) =>
  Object.entries(markdown).map(([column, scopeOf = ownScope]) => ({ table: model, column, scopeOf })),
);

/** Renders all stored Markdown again if another version of the renderer wrote its HTML. */
export async function renderStaleHtml(runtime: Runtime) {
  const { db, pool, log } = runtime;
  if (!(await db.lab.count({ where: { rendererVersion: { not: RENDERER_VERSION } } }))) return;
  log.info("Rendering stored Markdown with the new renderer");
  for (const { table, column, scopeOf } of MARKDOWN_COLUMNS) {
    const { rows } = await pool.query<Record<"id" | "source", string>>(
      `SELECT id, "${column}" AS source FROM "${table}" WHERE "${column}" <> ''`,
    );
    for (const row of rows) {
      try {
        const whole = (await runtime.render(row.source, scopeOf(row.id))).html;
        const html = table === "Note" ? await forReaders(db, row.id, whole) : whole;
        const derived = { [`${column}Html`]: html };
        if (MODELS[table].columns.includes(`${column}Text`)) derived[`${column}Text`] = visibleText(html);
        const columns = Object.keys(derived).map((name, index) => `"${name}" = $${index + 3}`);
        const update = `UPDATE "${table}" SET ${columns.join()} WHERE id = $1 AND "${column}" = $2`;
        await pool.query(update, [row.id, row.source, ...Object.values(derived)]);
      } catch (error) {
        // A text that is past a newer limit keeps the HTML it has.
        if (!isAppError(error)) throw error;
      }
    }
  }
  await write(runtime, (scope) => scope.db.lab.updateMany({ data: { rendererVersion: RENDERER_VERSION } }));
}
