// Who is behind a request. The HTTP server works it out, at most once, for shared pages, the API and Next.js alike.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { SAME_SITE_HEADER } from "@/lib/core/api";
import { AppError } from "@/lib/core/errors";
import { preferredLanguage } from "@/lib/core/languages";
import type { Subject } from "@/lib/core/subjects";
import { callerForToken } from "@/lib/server/access/caller";
import type { Caller } from "@/lib/platform/operation";
import { processState, type Runtime } from "@/lib/platform/runtime";
import { callerForCookies } from "./login-cookie";
import { currentRuntime } from "./runtime";

export function visitOf(
  runtime: Runtime,
  { method, url = "/", headers }: Pick<IncomingMessage, "method" | "url" | "headers">,
) {
  let byCookie: Promise<Caller | null> | undefined;

  /** Whoever is signed in in the browser. */
  const reader = () => (byCookie ??= callerForCookies(runtime, headers.cookie));

  /** Whoever calls a route, by API token or from one of our own pages. Anyone else is refused. */
  async function caller() {
    const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
    const known = await (token ? callerForToken(runtime, token) : reader());
    if (!known) throw new AppError("unauthenticated");
    if (token || method === "GET" || method === "HEAD" || SAME_SITE_HEADER in headers) return known;
    throw new AppError("forbidden", "errors.crossSite");
  }

  const browserLanguage = () => preferredLanguage(headers["accept-language"] ?? null) ?? "en";
  /** What a page has loaded while it is rendered. */
  const shown = { subjects: new Set<Subject>(), isComplete: false, hasFailed: false };
  return { runtime, url, reader, caller, browserLanguage, shown };
}

export type Visit = ReturnType<typeof visitOf>;

// Pages and routes see only a request's headers, so one of those names its visit.
const VISIT_HEADER = "x-paperclub-visit";
const underWay = processState("visits", () => new Map<string, Visit>());

/** Lets `currentVisit` find the visit for as long as Next.js is answering it. */
export async function lendVisit(visit: Visit, request: IncomingMessage, answer: () => Promise<void>) {
  const id = (request.headers[VISIT_HEADER] = randomUUID());
  underWay(visit.runtime).set(id, visit);
  await answer().finally(() => underWay(visit.runtime).delete(id));
}

export function currentVisit(headers: Pick<Headers, "get">) {
  const visit = underWay(currentRuntime()).get(headers.get(VISIT_HEADER) ?? "");
  if (!visit) throw new Error("The request has already been answered.");
  return visit;
}
