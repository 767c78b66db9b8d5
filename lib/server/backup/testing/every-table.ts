import { tablesOf, withConnection } from "@/lib/platform/db/sql";

const AWKWARD_TEXT = `'双曲空间 😀 \\ " '' ' || chr(10) || chr(13) || chr(8232) || '\\u0000'`;

const VALUES = {
  text: AWKWARD_TEXT,
  _text: `ARRAY[${AWKWARD_TEXT}, '{,}', 'NULL']`,
  int4: "1",
  _int4: "ARRAY[1, -1]",
  bool: "true",
  timestamptz: "'2025-01-02 03:04:05.678+09'",
  jsonb: `'{"a": [1, null, "文"]}'`,
};

/**
 * Puts a row in every table, with a value in every column, whatever the schema has grown to.
 * All texts are the same, so every foreign key finds its row.
 */
export const fillEveryTable = (pool) =>
  withConnection(pool, async (client) => {
    const { rows } = await client.query(
      "SELECT table_name::text AS table, udt_name::text AS type FROM information_schema.columns WHERE table_schema = 'public' ORDER BY ordinal_position",
    );
    const inserts = (await tablesOf(client)).map((table) => {
      const values = rows
        .filter((row) => row.table === table)
        .map(({ type }) => VALUES[type] ?? `enum_last(NULL::"${type}")`);
      return `INSERT INTO "${table}" VALUES (${values});`;
    });
    await client.query(`BEGIN; SET LOCAL session_replication_role = replica; ${inserts.join("")} COMMIT`);
  });

/** Every row of every table, as the driver reads it. */
export const everyRow = (pool) =>
  withConnection(pool, async (client) => {
    const tables = {};
    for (const table of await tablesOf(client)) {
      tables[table] = (await client.query(`SELECT * FROM "${table}"`)).rows
        .map((row) => JSON.stringify(row))
        .sort();
    }
    return tables;
  });
