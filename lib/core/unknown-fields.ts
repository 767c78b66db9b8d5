// zod drops a field that its schema lacks. A script with a misspelt one would seem to work, and do something else.
import { z } from "zod";
import { AppError } from "./errors";
import { excerpt } from "./text";

const MOST_NAMED = 20;

function* unknownFields(schema: unknown, value: unknown, path: string[]): Generator<string> {
  if (typeof value !== "object" || value === null) return;
  if (schema instanceof z.ZodObject) {
    if (Array.isArray(value)) return;
    for (const [name, child] of Object.entries(value)) {
      const known = Object.hasOwn(schema.shape, name) ? schema.shape[name] : schema.def.catchall;
      if (known) yield* unknownFields(known, child, [...path, name]);
      else yield [...path, excerpt(name, 100)].join(".");
    }
  } else if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) {
    const each = schema instanceof z.ZodArray ? schema.element : schema.valueType;
    for (const [key, child] of Object.entries(value)) yield* unknownFields(each, child, [...path, key]);
  } else if (schema instanceof z.ZodUnion) {
    yield* unknownFields(
      schema.options.find((option) => z.safeParse(option, value).success),
      value,
      path,
    );
  } else if (schema instanceof z.ZodPipe) {
    yield* unknownFields(schema.in instanceof z.ZodTransform ? schema.out : schema.in, value, path);
  } else if (schema instanceof z.ZodType && "innerType" in schema.def) {
    yield* unknownFields(schema.def.innerType, value, path);
  }
}

export function refuseUnknownFields(schema: z.ZodType, input: unknown) {
  const names: string[] = [];
  for (const name of unknownFields(schema, input, [])) if (names.push(name) === MOST_NAMED) break;
  const fields = Object.fromEntries(names.map((name) => [name, { key: "errors.unknownField" as const }]));
  if (names.length) throw new AppError("invalid", undefined, { fields });
}
