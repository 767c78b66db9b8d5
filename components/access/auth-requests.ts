// next-auth's routes, called directly. When the server cannot be reached, its own client leaves the page.
import { OFFLINE } from "@/components/ui/call";

/** Undefined if the server was not reached. */
async function post(route: string, fields: Record<string, string> = {}) {
  try {
    const { csrfToken } = await (await fetch("/api/auth/csrf")).json();
    const body = new URLSearchParams({ callbackUrl: "/", ...fields, csrfToken, json: "true" });
    const { url } = await (await fetch(`/api/auth/${route}`, { method: "POST", body })).json();
    return new URL(url);
  } catch {
    return undefined;
  }
}

/** Never settles, so a form stays busy until the next page has replaced it. */
function leaveFor(address: string | URL) {
  location.assign(address);
  return new Promise<never>(() => {});
}

/** A link's fragment never reaches the server, but the browser carries it over to the sign-in page. */
const withFragment = (path: string) => (path.includes("#") ? path : path + location.hash);

interface Credentials {
  email: string;
  password: string;
  /** From a link that has just set this password. */
  proof?: string;
}

/** Signs in and loads `destination` afresh. Returns the code of what went wrong, if anything. */
export async function signInAndGo(credentials: Credentials, destination: string) {
  const next = await post("callback/credentials", { ...credentials });
  // Any other address is an error page, or the sign-in page after a cookie was refused.
  if (next?.pathname !== "/") return next?.searchParams.get("error") ?? "unavailable";
  return leaveFor(withFragment(destination));
}

export async function signInThrough(providerId: string, destination: string) {
  const next = await post(`signin/${providerId}`, { callbackUrl: withFragment(destination) });
  if (!next) return OFFLINE.failure;
  // Unlike after a password, the Back button can return to this page, which must not be busy then.
  location.assign(next);
}

/** Returns whether it worked. */
export const signOut = async () => (await post("signout"))?.pathname === "/";
