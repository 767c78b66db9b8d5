import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/core/languages";
import { translatorFor } from "@/lib/core/translate";
import { MODELS } from "@/lib/platform/db/models";
import { operations } from "../operations";
import { TABLES_WITH_BIN } from "./bin";
import { TABLES } from "./tables";

test("every table is described, once", () => {
  expect(TABLES.map(({ model }) => model).sort()).toEqual(Object.keys(MODELS).sort());
});

test.for(TABLES)("the description of $model agrees with its columns", (table) => {
  const { columns, relations } = MODELS[table.model];
  const rendered = columns.filter((name) => name.endsWith("Html")).map((name) => name.replace(/Html$/, ""));
  expect(Object.keys(table.markdown ?? {}), "markdown").toEqual(rendered);
  expect(Boolean(table.bin), "bin").toBe(columns.includes("deletedAt"));
  if (columns.includes("anonymous")) expect(table.author?.anonymousIf, "author").toBe("anonymous");
  if (table.model !== "Note" && (table.search || table.export))
    expect(relations[table.partOf]?.isOwner, "partOf").toBe(true);
});

test.for(TABLES_WITH_BIN)("a $bin.kind in the bin has a name and a way back", ({ bin: { kind } }) => {
  expect(Object.keys(operations)).toContain(`${kind}.restore`);
  for (const t of LANGUAGES.map(translatorFor))
    expect(t("bin.kind", { kind })).not.toBe(t("bin.kind", { kind: "" }));
});
