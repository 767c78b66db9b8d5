// How Next.js's routes that are not pages reach operations.
import type { NextRequest } from "next/server";
import type { Language } from "@/lib/core/languages";
import { limitBytes } from "@/lib/platform/limit-bytes";
import type { Caller } from "@/lib/platform/operation";
import { failureReply } from "./failure";
import { currentRuntime } from "./runtime";
import { currentVisit } from "./visit";

type Handler<Params> = (request: NextRequest, context: { params: Promise<Params> }) => Promise<Response>;

/** A route for people who are signed in, by cookie or by API token. */
export function signedInRoute<Params>(
  answer: (caller: Caller, request: NextRequest, params: Params) => Promise<Response>,
): Handler<Params> {
  return openRoute<Params>(async (request, params) => {
    const caller = await currentVisit(request.headers).caller();
    return answer(caller, request, params).catch((error) => failureResponse(error, caller.actor.language));
  });
}

/** A route that checks a secret of its own, or has nothing to hide. */
export function openRoute<Params>(
  answer: (request: NextRequest, params: Params) => Promise<Response>,
): Handler<Params> {
  return async (request, { params }) => {
    const { browserLanguage } = currentVisit(request.headers);
    return answer(request, await params).catch((error) => failureResponse(error, browserLanguage()));
  };
}

export const json = (body: unknown, status = 200) =>
  Response.json(body, { status, headers: { "cache-control": "no-store" } });

function failureResponse(error: unknown, language: Language) {
  const { body, status } = failureReply(currentRuntime(), error, language);
  return json(body, status);
}

/** A request's body, refused as soon as it is known to be over the limit. */
export async function* bodyOf({ body, headers }: Request, limit: number) {
  if (!body) return;
  try {
    yield* limitBytes(
      { [Symbol.asyncIterator]: () => body.values({ preventCancel: true }) },
      limit,
      Number(headers.get("content-length")),
    );
  } finally {
    // The rest of a refused body is read and dropped, or the next request on this connection would wait behind it.
    body.pipeTo(new WritableStream()).catch(() => {});
  }
}
