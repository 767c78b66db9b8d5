// What JSON.stringify makes of a TypeScript type, as JSON Schema. The compiler has worked out the type already.
import ts from "typescript";

export type Schema = Record<string, unknown>;

const { TypeFlags: Is } = ts;
const LEFT_OUT = Is.Undefined | Is.Void | Is.Never;

const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

function anyOf(schemas: Schema[]): Schema {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  const constants = distinct.flatMap((schema) => ("const" in schema ? [schema.const] : []));
  const words = constants.filter((value) => typeof value !== "boolean").sort();
  const isBoolean = constants.length - words.length === 2;
  const merged = [
    ...(isBoolean ? [{ type: "boolean" }] : distinct.filter((schema) => typeof schema.const === "boolean")),
    ...(words.length ? [{ enum: words }] : []),
    ...distinct.filter((schema) => !("const" in schema)),
  ];
  return merged.length > 1 ? { anyOf: merged } : (merged[0] ?? { not: {} });
}

export function schemaOfType(checker: ts.TypeChecker, type: ts.Type, within: ts.Type[] = []): Schema {
  // A type that holds itself is any JSON value.
  if (type.flags & (Is.Any | Is.Unknown) || within.includes(type)) return {};
  const inner = (part: ts.Type) => schemaOfType(checker, part, [...within, type]);

  if (type.isUnion()) return anyOf(type.types.filter(({ flags }) => !(flags & LEFT_OUT)).map(inner));
  if (type.flags & LEFT_OUT) return { not: {} };
  if (type.flags & Is.Null) return { type: "null" };
  if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
  if (type.flags & Is.BooleanLiteral) return { const: checker.typeToString(type) === "true" };
  if (type.flags & Is.StringLike) return { type: "string" };
  if (type.flags & Is.NumberLike) return { type: "number" };
  if (type.symbol?.name === "Date") return { type: "string", format: "date-time" };
  if (checker.isArrayLikeType(type)) {
    const element = type.getNumberIndexType();
    return { type: "array", items: element ? inner(element) : {} };
  }

  const fields = checker
    .getPropertiesOfType(type)
    .map((symbol) => ({ name: symbol.name, type: checker.getTypeOfSymbol(symbol) }))
    .filter((field) => membersOf(field.type).some(({ flags }) => !(flags & LEFT_OUT)));
  const method = fields.find((field) => field.type.getCallSignatures().length > 0);
  if (method)
    throw new Error(`${checker.typeToString(type)} cannot be sent as JSON: it has ${method.name}().`);
  const required = fields.filter((field) => !membersOf(field.type).some(({ flags }) => flags & LEFT_OUT));
  const others = type.getStringIndexType();
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, inner(field.type)])),
    required: required.map(({ name }) => name),
    ...(others && { additionalProperties: inner(others) }),
  };
}
