// Hands a message to the mail server, and says exactly why if that fails.
import type { SendMailOptions } from "nodemailer";
import type { Failure } from "@/lib/core/notices/channels";
import type { ReadRuntime } from "@/lib/platform/runtime";
import { forgetMailToken, mailToken } from "./mail-token";

/** The address's own options, such as `?requireTLS=false`, come first. */
const DEFAULTS = {
  connectionTimeout: 15_000,
  greetingTimeout: 30_000,
  // RFC 5321, 4.5.3.2.6: a server may take ten minutes to confirm a message.
  socketTimeout: 10 * 60_000,
};

/** Most servers accept mail only from the account that signs in. */
export function senderAddress({ settings }: ReadRuntime, { username, hostname }: URL) {
  const account = decodeURIComponent(username);
  return settings.PAPERCLUB_MAIL_FROM ?? (account.includes("@") ? account : `paperclub@${hostname}`);
}

async function connectionOptions(runtime: ReadRuntime, address: URL) {
  const server = new URL(address);
  const accessToken = await mailToken(runtime);
  const user = decodeURIComponent(server.username) || senderAddress(runtime, server);
  // A password or token is sent only over TLS.
  const requireTLS = Boolean(server.password || accessToken);
  for (const [option, value] of Object.entries({ ...DEFAULTS, requireTLS }))
    if (!server.searchParams.has(option)) server.searchParams.set(option, String(value));
  if (!accessToken) return { url: server.href };
  Object.assign(server, { username: "", password: "" });
  return { url: server.href, auth: { type: "OAuth2", user, accessToken } as const };
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

function reasonFor({ message, code, command, responseCode }: SmtpError): Failure["reason"] | undefined {
  if (responseCode && responseCode < 500) return "busy";
  if (code === "EAUTH") return "credentials";
  if (responseCode) return command === "STARTTLS" ? "noStartTls" : "refused";
  // nodemailer replaces the codes of TLS errors with its own.
  if (/certificate/i.test(message)) return "certificate";
  if (/wrong version number|packet length too long/i.test(message)) return "notTls";
}

/** Null means that the server took it. `signal` ends the wait. */
export async function submit(
  runtime: ReadRuntime,
  server: URL,
  message: SendMailOptions & { signal?: AbortSignal },
): Promise<Failure | null> {
  const { createTransport } = await import("nodemailer");
  let isHandedOver = false;
  try {
    const transport = createTransport(await connectionOptions(runtime, server));
    // The message is read only once the server has asked for it.
    transport.use("stream", (mail, done) => {
      mail.message.processFunc((content) => content.once("end", () => (isHandedOver = true)));
      done();
    });
    await transport.sendMail(message);
    return null;
  } catch (caught) {
    const error = caught as SmtpError;
    const reason = reasonFor(error) ?? (isHandedOver ? "unconfirmed" : "unreachable");
    runtime.log.warn({ reason, cause: error.message }, "A mail was not sent");
    if (reason === "credentials") forgetMailToken(runtime);
    return { reason, code: error.responseCode };
  }
}
