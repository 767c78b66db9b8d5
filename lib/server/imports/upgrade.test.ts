import path from "node:path";
import { expect } from "vitest";
import { callerOf } from "../access/caller";
import { restoreBackup } from "../backup/restore";
import { test } from "../testing/lab";
import { undoImport } from "./undo";

// Three imported talks. Then one was given another presenter, and one a question.
const BACKUP = path.join(import.meta.dirname, "testing", "imported-in-0.1.0.tar.gz");

test("an import made by version 0.1.0 can be undone, and what was touched stays", async ({ runtime }) => {
  const { db } = runtime;
  await restoreBackup(runtime, BACKUP);
  const organiser = await db.person.findFirst({ where: { role: "organiser" } });
  const { id } = await db.import.findFirst();
  await undoImport(callerOf(runtime, await db.lab.findFirst(), organiser), { id });
  expect(await db.session.findMany({ select: { date: true }, orderBy: { date: "asc" } })).toEqual([
    { date: "2025-01-13" },
    { date: "2025-01-20" },
  ]);
  expect(await db.note.count()).toBe(2);
});
