import type { Failure } from "@/lib/core/notices/channels";
import { groupOf, type Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { translatorFor } from "@/lib/core/translate";
import type { Person } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import { labAddress, type ReadScope } from "@/lib/platform/scope";

const TIMEOUT_MS = 15_000;

/** Sends one plain-text mail now. Null means that the server took it. Never call it inside a transaction. */
export async function sendMail(
  scope: ReadScope,
  person: Person,
  notice: Notice,
  id = newId(),
): Promise<Failure | null> {
  const { runtime, lab } = scope;
  const { PAPERCLUB_SMTP_URL, PAPERCLUB_MAIL_FROM } = runtime.settings;
  if (!PAPERCLUB_SMTP_URL || !person.email) return { reason: "unreachable" };

  const language = person.language ?? lab.language;
  const { headline, lines } = wordNotice(notice, { language, timeZone: person.timeZone ?? lab.timeZone });
  const address = labAddress(scope);
  const footer =
    groupOf(notice.kind) &&
    person.joinedAt &&
    `-- \n${translatorFor(language)("notices.mailFooter", { url: `${address}/settings/notifications` })}`;

  const server = withDefaults(new URL(PAPERCLUB_SMTP_URL));
  const { createTransport } = await import("nodemailer");
  try {
    await createTransport(server.href).sendMail({
      from: { name: lab.name, address: PAPERCLUB_MAIL_FROM ?? defaultSender(server) },
      to: { name: person.name, address: person.email },
      subject: headline,
      text: [headline, lines.join("\n"), address + notice.path, footer].filter(Boolean).join("\n\n"),
      // The same on every attempt, so that a mailbox can drop a second copy.
      messageId: `<${id}@paperclub>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return null;
  } catch (error) {
    const { responseCode: code } = error as { responseCode?: number };
    return { reason: !code ? "unreachable" : code >= 500 ? "refused" : "busy", code };
  }
}

/** A password is sent only over TLS. The address's own options, such as `?requireTLS=false`, come first. */
function withDefaults(server: URL) {
  const defaults = {
    requireTLS: server.password !== "",
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  for (const [option, value] of Object.entries(defaults))
    if (!server.searchParams.has(option)) server.searchParams.set(option, String(value));
  return server;
}

/** Most servers accept mail only from the account that signs in. */
function defaultSender({ username, hostname }: URL) {
  const account = decodeURIComponent(username);
  return account.includes("@") ? account : `paperclub@${hostname}`;
}
