// POST /api/v1/OPERATION, which the pages' own forms use too. It is answered before Next.js, whose route
// handlers cost more than most operations do.
import type { IncomingMessage, ServerResponse } from "node:http";
import { ATTEMPT_HEADER, SAME_SITE_HEADER } from "@/lib/core/api";
import { AppError, isAppError } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/limits";
import { refuseUnknownFields } from "@/lib/core/unknown-fields";
import { limitBytes } from "@/lib/platform/limit-bytes";
import { mayCall, type Caller, type Operation } from "@/lib/platform/operation";
import { operationNamed } from "@/lib/server/operations";
import { compress, encodingFor } from "./encode";
import { failureReply } from "./failure";
import { actOnce } from "./repeats";
import type { Visit } from "./visit";

const ADDRESS = /^\/api\/v1\/(?!openapi\.json)([^/?]+)(?:\?|$)/;
const HEADERS = { "content-type": "application/json", "cache-control": "no-store" };

/** Says whether the request was for an operation. */
export async function answerOperation(visit: Visit, request: IncomingMessage, response: ServerResponse) {
  const name = ADDRESS.exec(visit.url)?.[1];
  if (!name) return false;
  if (request.method === "POST") {
    const { status, body } = await perform(name, visit, request);
    const reply = await compress(encodingFor(request), HEADERS, Buffer.from(JSON.stringify(body)));
    response.writeHead(status, reply.headers).end(reply.body);
  } else response.writeHead(405, { allow: "POST" }).end();
  return true;
}

async function perform(name: string, visit: Visit, request: IncomingMessage) {
  const operation = operationNamed(name);
  let caller: Caller | undefined;
  try {
    if (operation?.role === "anyone")
      return { status: 200, body: await operation(visit.runtime, await readInput(operation, request)) };
    caller = await visit.caller();
    if (!operation) throw new AppError("not_found", "errors.noSuchOperation");
    // Whoever may not call it is told that, whatever they sent.
    const input = await (mayCall(caller.actor, operation)
      ? readInput(operation, request)
      : readJson(request));
    const act = operation.bind(null, caller, input);
    const key = request.headers[ATTEMPT_HEADER];
    return { status: 200, body: await (key ? actOnce(caller, `${name} ${key}`, act) : act()) };
  } catch (error) {
    return failureReply(visit.runtime, error, caller?.actor.language ?? visit.browserLanguage());
  }
}

/** A page may send a field that is no longer known, as a tab from before an upgrade does, and must still save. */
async function readInput(operation: Pick<Operation, "input">, request: IncomingMessage) {
  const input = await readJson(request);
  const isFromPage = SAME_SITE_HEADER in request.headers && !request.headers.authorization;
  if (!isFromPage) refuseUnknownFields(operation.input, input);
  return input;
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const content = request.iterator({ destroyOnReturn: false });
  const chunks = [];
  try {
    for await (const chunk of limitBytes(
      content,
      LIMITS.requestBytes,
      Number(request.headers["content-length"]),
    ))
      chunks.push(chunk);
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)) || "{}");
  } catch (error) {
    // The rest of a refused body is read and dropped, or the next request on this connection would wait behind it.
    request.resume();
    throw isAppError(error) ? error : new AppError("invalid", "errors.notJson");
  }
}
