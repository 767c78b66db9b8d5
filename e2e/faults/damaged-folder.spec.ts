import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "../support/hosting";
import { ORGANISER, paperclub } from "../support/product";

async function fileOf(database, table) {
  const pglite = await PGlite.create(database);
  const { rows } = await pglite.query(`SELECT pg_relation_filepath('"${table}"') AS file`);
  await pglite.close();
  return path.join(database, rows[0].file);
}

const DAMAGE = {
  "no PG_VERSION": (database) => fs.rmSync(path.join(database, "PG_VERSION")),
  "an empty control file": (database) => fs.truncateSync(path.join(database, "global", "pg_control")),
  "no write-ahead log": (database) => fs.rmSync(path.join(database, "pg_wal"), { recursive: true }),
  "a missing table": async (database) => fs.rmSync(await fileOf(database, "Note")),
  "an emptied table": async (database) => fs.truncateSync(await fileOf(database, "Lab")),
  "no database": (database) => fs.rmSync(database, { recursive: true }),
};

test("a damaged data folder is refused in one line, and a restore recovers it", async ({
  install,
  folder,
}) => {
  test.slow();
  const { data: sound } = await install("embedded");
  const backup = path.join("backups", "mine.tar.gz");
  fs.mkdirSync(path.join(sound, "backups"));
  expect(await paperclub(["backup", path.join(sound, backup), "--data", sound])).toMatchObject({ code: 0 });
  const tokenFor = (data) => paperclub(["token", "--email", ORGANISER.email, "--data", data]);

  for (const [name, damage] of Object.entries(DAMAGE)) {
    const data = path.join(folder, name);
    fs.cpSync(sound, data, { recursive: true });
    await damage(path.join(data, "database"));
    expect.soft(await tokenFor(data), name).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^.*is damaged \(.+paperclub restore FILE.*\n$/),
    });
  }

  for (const data of ["no PG_VERSION", "no database"].map((name) => path.join(folder, name))) {
    const before = fs.readdirSync(data).filter((name) => name.startsWith("database"));
    expect(await paperclub(["restore", path.join(data, "secret"), "--data", data])).toMatchObject({
      code: 1,
    });
    expect(fs.readdirSync(data).filter((name) => name.startsWith("database"))).toEqual(before);
    expect(await paperclub(["restore", path.join(data, backup), "--data", data])).toMatchObject({ code: 0 });
    expect(await tokenFor(data)).toMatchObject({ code: 0 });
  }
});
