import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { callerForLogin } from "@/lib/server/access/caller";
import { processState, type Runtime } from "@/lib/platform/runtime";
import { usesHttps } from "./headers";

/** The name that next-auth gives its cookie. */
const loginCookieName = (runtime: Runtime) =>
  `${usesHttps(runtime) ? "__Secure-" : ""}next-auth.session-token`;

/** Saves decrypting a cookie on each request. Whether its login still stands is never cached. */
const loginIds = processState(
  "loginIds",
  ({ secret }) =>
    new LRUCache<string, string>({
      max: 2000,
      fetchMethod: async (token) => (await decode({ token, secret }).catch(() => null))?.sub,
    }),
);

/** Of two login cookies the last counts, as it does when next-auth signs one out. */
export async function callerForCookies(runtime: Runtime, header = "") {
  const prefix = `${loginCookieName(runtime)}=`;
  const cookie = header
    .split(/; */)
    .findLast((pair) => pair.startsWith(prefix))
    ?.slice(prefix.length);
  const loginId = cookie && (await loginIds(runtime).fetch(cookie));
  return loginId ? callerForLogin(runtime, loginId) : null;
}
