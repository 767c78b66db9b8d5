// Triggers that note in the Change table what each write touched. They hold no data, so they are made anew from
// TOUCHED whenever that or the schema changes, and are no part of a migration.
import { createHash } from "node:crypto";
import type pg from "pg";
import { column } from "../db/sql";
import { TOUCHED, type Touch } from "./touched";

/** Holds the lab's clock for the length of a `write`. Nothing else is tracked, since nothing else raises the clock. */
export const CLOCK_SETTING = "paperclub.clock";

const difference = (values: string, from: string, to: string) =>
  `(SELECT ${values} FROM ${from} r EXCEPT SELECT ${values} FROM ${to} r)`;

const EVENTS = {
  INSERT: { tables: "NEW TABLE AS added", rows: () => "added" },
  DELETE: { tables: "OLD TABLE AS removed", rows: () => "removed" },
  UPDATE: {
    tables: "OLD TABLE AS removed NEW TABLE AS added",
    rows: ({ when }: Touch) =>
      when
        ? `(${difference(when, "added", "removed")} UNION ALL ${difference(when, "removed", "added")})`
        : "(TABLE added UNION ALL TABLE removed)",
  },
};

/** Once for a statement, not for each row, which keeps an import quick. */
function triggersOf(table: string, touches: Touch[]) {
  return Object.entries(EVENTS).map(([event, { tables, rows }]) => {
    const name = `"track_${table}_${event}"`;
    const subjects = touches.map(
      (touch) =>
        `SELECT touched.subject FROM ${rows(touch)} r, LATERAL (${touch.subjects}) touched (subject)`,
    );
    return `
      CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO "Change" SELECT DISTINCT subject, current_setting('${CLOCK_SETTING}')::int
        FROM (${subjects.join(" UNION ALL ")}) subjects WHERE subject IS NOT NULL
        ON CONFLICT (subject) DO UPDATE SET clock = excluded.clock WHERE "Change".clock <> excluded.clock;
        RETURN NULL;
      END $$;
      CREATE TRIGGER ${name} AFTER ${event} ON "${table}" REFERENCING ${tables} FOR EACH STATEMENT
      WHEN (current_setting('${CLOCK_SETTING}', true) <> '') EXECUTE FUNCTION ${name}();`;
  });
}

const TRIGGERS = Object.entries(TOUCHED)
  .flatMap(([table, touches]) => (touches.length ? triggersOf(table, touches) : []))
  .join("");
const FINGERPRINT = createHash("sha256").update(TRIGGERS).digest("hex");

export async function hasCurrentTriggers(client: pg.PoolClient) {
  const [installed] = await column(client, `SELECT obj_description(to_regclass('"Change"'), 'pg_class')`);
  return installed === FINGERPRINT;
}

export async function installTriggers(client: pg.PoolClient) {
  const drops = await column(
    client,
    `SELECT format('DROP FUNCTION %I CASCADE;', proname) FROM pg_proc
     WHERE pronamespace = current_schema()::regnamespace AND starts_with(proname, 'track_')`,
  );
  await client.query(`${drops.join("")} ${TRIGGERS} COMMENT ON TABLE "Change" IS '${FINGERPRINT}'`);
}

/** After a restore. Pages that are still open must never see the clock go back from `lastClock`. */
export async function touchEverything(client: pg.PoolClient, lastClock: number) {
  await client.query(`UPDATE "Lab" SET clock = greatest(clock, $1) + 1`, [lastClock]);
  await client.query(`DELETE FROM "Change"; INSERT INTO "Change" SELECT 'everything', clock FROM "Lab"`);
}
