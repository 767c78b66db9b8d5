// Writes the SQL that takes the existing migrations to the schema: `npm run migration -- NAME`.
// With --check it writes nothing, and fails if there is any. Prisma's own `migrate` needs a downloaded
// binary and a shadow database; its WebAssembly engine and an in-memory Postgres need neither.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import type { ColumnType } from "@prisma/driver-adapter-utils";
import * as engineGlue from "@prisma/schema-engine-wasm/schema_engine_bg";
import type pg from "pg";
import { poolOver } from "@/lib/platform/db/embedded-pool";
import { applyMigrations, MIGRATIONS_FOLDER, readMigrations } from "@/lib/platform/db/migrate";
import { withConnection } from "@/lib/platform/db/sql";

const SCHEMA_FOLDER = path.join(import.meta.dirname, "schema");

/** Catalog types that the adapter refuses: each one's oid, the oid it passes for, and what the engine expects. */
const CATALOG_TYPES = new Map<number, { standIn: number; type: ColumnType }>([
  [18, { standIn: 25, type: ColumnTypeEnum.Character }],
  [19, { standIn: 25, type: ColumnTypeEnum.Text }],
  [1003, { standIn: 1009, type: ColumnTypeEnum.TextArray }],
]);

async function loadEngine() {
  const glue = import.meta.resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const bytes = fs.readFileSync(fileURLToPath(new URL("schema_engine_bg.wasm", glue)));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": engineGlue as never });
  Reflect.get(engineGlue, "__wbg_set_wasm")(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return engineGlue as unknown as typeof import("@prisma/schema-engine-wasm");
}

async function catalogReader(pool: pg.Pool) {
  const factory = new PrismaPg(pool);
  const adapter = await factory.connect();
  let oids: number[] = [];
  const performIO = Reflect.get(adapter, "performIO").bind(adapter);
  Reflect.set(adapter, "performIO", async (query: unknown) => {
    const result: pg.QueryArrayResult = await performIO(query);
    oids = result.fields.map((field) => field.dataTypeID);
    for (const field of result.fields)
      field.dataTypeID = CATALOG_TYPES.get(field.dataTypeID)?.standIn ?? field.dataTypeID;
    return result;
  });
  const queryRaw = adapter.queryRaw.bind(adapter);
  adapter.queryRaw = async (query) => {
    const result = await queryRaw(query);
    const columnTypes = result.columnTypes.map(
      (type, index) => CATALOG_TYPES.get(oids[index] ?? 0)?.type ?? type,
    );
    return { ...result, columnTypes };
  };
  factory.connect = async () => adapter;
  return bindMigrationAwareSqlAdapterFactory(factory);
}

async function missingSql() {
  const pglite = await PGlite.create();
  const pool = poolOver(pglite);
  await withConnection(pool, (client) => applyMigrations(client, readMigrations()));
  const files = fs
    .readdirSync(SCHEMA_FOLDER)
    .map((name) => ({ path: name, content: fs.readFileSync(path.join(SCHEMA_FOLDER, name), "utf8") }));
  const { SchemaEngine } = await loadEngine();
  const datamodels = files.map((file): [string, string] => [file.path, file.content]);
  const engine = await SchemaEngine.new({ datamodels }, () => {}, await catalogReader(pool));
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: SCHEMA_FOLDER },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await pool.end();
  await pglite.close();
  return exitCode === 0 ? null : stdout;
}

const [name] = process.argv.slice(2);
const sql = await missingSql();
if (!sql) {
  console.log("The migrations match the schema.");
} else if (!name || name === "--check") {
  console.error(`The schema has changes that no migration makes. Run: npm run migration -- NAME\n\n${sql}`);
  process.exitCode = 1;
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const file = path.join(MIGRATIONS_FOLDER, `${stamp}_${name}`, "migration.sql");
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, sql);
  console.log(`Wrote ${path.relative(".", file)}`);
}
