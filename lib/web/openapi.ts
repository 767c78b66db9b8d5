import { z } from "zod";
import { HTTP_STATUS } from "@/lib/core/errors";
import type { OpenOperation, Operation } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { operations } from "@/lib/server/operations";
import { BYTE_ROUTES, type ByteRoute } from "./openapi-byte-routes";
import { readResultSchemas } from "./result-schemas/file";

type Contract = Pick<Operation | OpenOperation, "summary" | "role">;

const asJson = (schema: object) => ({ "application/json": { schema } });
const BYTES = { "application/octet-stream": {} };

function schemaOf(type: z.ZodType) {
  const { $schema: _, ...schema } = z.toJSONSchema(type, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodObject) jsonSchema.additionalProperties ??= false;
    },
  });
  return schema;
}

const failure = z.object({
  error: z.object({
    code: z.enum([...Object.keys(HTTP_STATUS), "internal"]),
    message: z.string(),
    fields: z.record(z.string(), z.string()).optional(),
    details: z.unknown().optional(),
  }),
});

const described = ({ summary, role }: Contract, content: object) => ({
  summary,
  description: role === "anyone" ? "Needs no token." : `Least role: ${role}.`,
  "x-role": role,
  ...(role === "anyone" && { security: [] }),
  responses: {
    200: { description: "The result.", content },
    default: { $ref: "#/components/responses/Failure" },
  },
});

const operationPath = (
  name: string,
  operation: Operation | OpenOperation,
  result: object = { type: "object" },
) => ({
  post: {
    operationId: name,
    tags: name.split(".", 1),
    ...described(operation, asJson(result)),
    requestBody: { required: true, content: asJson(schemaOf(operation.input)) },
  },
});

function bytePath({ path, query = {}, gives, ...contract }: ByteRoute) {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
  const parameters = [
    ...inPath.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
    ...Object.entries(query).map(([name, type]) => ({
      name,
      in: "query",
      required: !type.safeParse(undefined).success,
      schema: schemaOf(type),
    })),
  ];
  const common = { tags: ["files"], parameters };
  if (gives) return { get: { ...common, ...described(contract, { [gives]: {} }) } };
  const requestBody = { required: true, content: BYTES };
  return { post: { ...common, ...described(contract, asJson({ type: "object" })), requestBody } };
}

/** The whole API in OpenAPI 3.1, from the schemas that check its input and the types of its results. */
export function openApiDocument({ version, packageRoot }: Runtime, address: string) {
  const results = readResultSchemas(packageRoot);
  const named = Object.entries(operations) as [string, Operation | OpenOperation][];
  return {
    openapi: "3.1.0",
    info: { title: "Paperclub", version },
    servers: [{ url: address }],
    security: [{ token: [] }],
    paths: Object.fromEntries([
      ...named
        .toSorted(([one], [other]) => (one < other ? -1 : 1))
        .map(([name, operation]) => [`/api/v1/${name}`, operationPath(name, operation, results[name])]),
      ...BYTE_ROUTES.map((route) => [route.path, bytePath(route)]),
    ]),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { Failure: { description: "A refusal.", content: asJson(schemaOf(failure)) } },
    },
  };
}
