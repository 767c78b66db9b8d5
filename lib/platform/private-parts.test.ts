// Where Paperclub leans on what a dependency does not promise. docs/architecture.md lists the same.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { expect, test } from "vitest";
import { MEMORY_FLAGS } from "@/lib/cli/memory";
import { PACKAGE_ROOT } from "./package";

test("V8 has the flags that lib/cli/memory.ts sets", () => {
  const known = execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8" });
  for (const flag of MEMORY_FLAGS) expect(known).toContain(`${flag.replace(/^--no-/, "--").split("=")[0]} (`);
});

test("PGlite has the parts that db/engine.ts and db/embedded-pool.ts reach into", async () => {
  const pglite = await PGlite.create();
  const someFunction = expect.any(Function);
  const { NODEFS, FS, _PostgresMainLoopOnce, _PostgresMainLongJmp, stackRestore } = pglite.Module;
  const { parse, end } = createPgConfig(pglite).connection;
  expect([
    NODEFS.tryFSOperation,
    _PostgresMainLoopOnce,
    _PostgresMainLongJmp,
    stackRestore,
    parse,
    end,
  ]).toEqual(Array(6).fill(someFunction));
  expect(FS.streams).toBeInstanceOf(Array);
  expect(NODEFS.stream_ops.fsync, "PGlite now syncs by itself").toBeUndefined();
  expect(PGlite.defaultStartParams, "the flag that turns fsync off").toContain("-F");
  await pglite.close();
});

test("Prisma's adapter has the method that prisma/migration.ts wraps", async () => {
  expect((await new PrismaPg(new pg.Pool()).connect()).performIO).toBeTypeOf("function");
});

test("lib/cli/unlink-externals.js left the build no package that it reaches through a link", () => {
  const server = path.join(PACKAGE_ROOT, ".next", "server");
  const code = fs
    .readdirSync(server, { recursive: true })
    .filter((file) => file.endsWith(".js"))
    .map((file) => fs.readFileSync(path.join(server, file), "utf8"));
  expect(code.some((text) => text.includes('"@node-rs/argon2"'))).toBe(true);
  expect(code.flatMap((text) => text.match(/(?:require|import)\("[@\w/-]+-[0-9a-f]{16}[/"]/g) ?? [])).toEqual(
    [],
  );
});
