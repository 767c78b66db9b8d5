// OAuth for the mail server, by the client credentials grant, as Microsoft 365 asks of a program that sends alone.
import { z } from "zod";
import { request } from "@/lib/platform/outgoing";
import { processState, type ReadRuntime } from "@/lib/platform/runtime";

const TIMEOUT_MS = 15_000;
/** A token must outlast the connection that it is fetched for. */
const MARGIN_SECONDS = 120;

const grant = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(0) });
const refusal = z.object({ error: z.string(), error_description: z.string().catch("") });

const cache = processState("mailToken", () => ({ token: "", renewAt: 0 }));

export function forgetMailToken(runtime: ReadRuntime) {
  cache(runtime).renewAt = 0;
}

/** Undefined without OAuth. A refusal is thrown with the code that nodemailer gives a wrong password. */
export async function mailToken(runtime: ReadRuntime) {
  const { settings } = runtime;
  if (!settings.PAPERCLUB_SMTP_OAUTH_URL) return undefined;
  const cached = cache(runtime);
  const now = runtime.now().getTime();
  if (now < cached.renewAt) return cached.token;

  const response = await request(runtime, new URL(settings.PAPERCLUB_SMTP_OAUTH_URL), {
    method: "POST",
    headers: { "content-type": "application/x-www-form-urlencoded" },
    body: new URLSearchParams({
      grant_type: "client_credentials",
      client_id: settings.PAPERCLUB_SMTP_OAUTH_ID ?? "",
      client_secret: settings.PAPERCLUB_SMTP_OAUTH_SECRET ?? "",
      scope: settings.PAPERCLUB_SMTP_OAUTH_SCOPE,
    }).toString(),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const body: unknown = await response.json().catch(() => null);
  const { data: granted } = grant.safeParse(body);
  if (granted) {
    cached.token = granted.access_token;
    cached.renewAt = now + (granted.expires_in - MARGIN_SECONDS) * 1000;
    return cached.token;
  }
  const { data: refused } = refusal.safeParse(body);
  if (!refused || ![400, 401].includes(response.status))
    throw new Error(`The OAuth server answered ${response.status}`);
  throw Object.assign(new Error(`${refused.error}: ${refused.error_description}`), { code: "EAUTH" });
}
