// A browser holds a cookie for each person who has signed in on it. They outlast signing out.
import type { NextRequest } from "next/server";
import { hashSecret } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { newBrowserProof } from "@/lib/server/access/known-browsers";
import type { Browser } from "@/lib/server/access/logins";
import { NETWORK_HEADER, usesHttps } from "./headers";

const PREFIX = "paperclub.known-";
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 3600;

export const browserOf = ({ headers, cookies }: NextRequest): Browser => ({
  userAgent: headers.get("user-agent") ?? "",
  network: headers.get(NETWORK_HEADER) ?? "",
  proofs: cookies.getAll().flatMap(({ name, value }) => (name.startsWith(PREFIX) ? value : [])),
});

export const knownBrowserCookie = (runtime: Runtime, personId: string) =>
  [
    `${PREFIX}${hashSecret(personId).slice(0, 8)}=${newBrowserProof(runtime, personId)}`,
    `Max-Age=${COOKIE_SECONDS}`,
    "Path=/api/auth/callback/credentials",
    "HttpOnly",
    "SameSite=Strict",
    ...(usesHttps(runtime) ? ["Secure"] : []),
  ].join("; ");
