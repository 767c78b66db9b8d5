import { expect, test } from "vitest";
import { z } from "zod";
import { clearable } from "./fields";
import { refuseUnknownFields } from "./unknown-fields";

const row = z.object({ id: z.string() });
const schema = z
  .object({
    rows: z.array(row).default([]),
    byName: z.record(z.string(), row.nullable()),
    cleared: clearable(row),
    list: z.discriminatedUnion("of", [
      z.object({ of: z.literal("all") }),
      row.extend({ of: z.literal("one") }),
    ]),
    free: z.unknown(),
  })
  .partial()
  .transform(Object.keys);

function refused(input) {
  try {
    refuseUnknownFields(schema, input);
    return [];
  } catch (error) {
    return Object.keys(error.particulars.fields);
  }
}

test.for([
  [{ rows: [{ id: "a" }], byName: { any: null }, list: { of: "one", id: "a" }, free: { any: 1 } }, []],
  [{ row: [], constructor: 1 }, ["row", "constructor"]],
  [JSON.parse('{"__proto__": {}}'), ["__proto__"]],
  [{ rows: [{ id: "a" }, { di: "b" }] }, ["rows.1.di"]],
  [{ byName: { any: { di: "b" } }, cleared: { di: "b" } }, ["byName.any.di", "cleared.di"]],
  [{ list: { of: "all", id: "a" } }, ["list.id"]],
])("%j has the unknown fields %j", ([input, names]) => expect(refused(input)).toEqual(names));

test("only the first of very many are named", () => {
  expect(refused({ rows: Array(1000).fill({ di: 1 }) })).toHaveLength(20);
});
