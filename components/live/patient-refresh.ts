// When the router fails to fetch the page that it is on, it loads that address anew. The browser's error page then
// replaces whatever was being typed, and Firefox, which fails requests as soon as one leaves a page, may never get
// to the next. Next.js's `useOffline` misses a proxy's 502, so such a request is held here until it can succeed.
// It relies on the router's `_rsc` parameter, and e2e/live.spec.ts fails if that changes.
import { call } from "@/components/ui/call";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

function isRefresh(address: Parameters<typeof fetch>[0]) {
  const url = new URL(String(address), location.href);
  if (!url.searchParams.has("_rsc")) return false;
  url.searchParams.delete("_rsc");
  const query = String(new URLSearchParams(location.search));
  return url.pathname === location.pathname && String(url.searchParams) === query;
}

/** After a login has ended, a refresh leads to the sign-in page, and away from a form that was typed in. */
const wouldLoseForm = async () =>
  document.querySelector("form[data-unsent]") !== null &&
  (await call("profile.get", {})).failure?.code === "unauthenticated";

/** Reads a copy to its end, since a reply that is cut short would replace the page too. */
async function isUsable(reply: Response) {
  return reply.status < 500 && Boolean(await reply.clone().blob());
}

export function makeRefreshesPatient() {
  const send = window.fetch.bind(window);

  async function untilUsable(...request: Parameters<typeof fetch>) {
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, SLOWEST_RETRY_MS)) {
      const reply = !(await wouldLoseForm()) && (await send(...request).catch(() => undefined));
      if (reply && (await isUsable(reply).catch(() => false))) return reply;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  window.fetch = (...request) => (isRefresh(request[0]) ? untilUsable : send)(...request);
}
