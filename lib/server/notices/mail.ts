import type { Failure } from "@/lib/core/notices/channels";
import { groupOf, type Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { translatorFor } from "@/lib/core/translate";
import type { Person } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import { labAddress, type ReadScope } from "@/lib/platform/scope";
import { senderAddress, submit } from "./smtp";

interface Sending {
  /** The same on every attempt, so that a mailbox can drop a second copy. */
  id?: string;
  /** Ends the wait for the server. */
  signal?: AbortSignal;
}

/** Sends one plain-text mail now. Null means that the server took it. Never call it inside a transaction. */
export async function sendMail(
  scope: ReadScope,
  person: Person,
  notice: Notice,
  { id = newId(), signal }: Sending,
): Promise<Failure | null> {
  const { runtime, lab } = scope;
  const { PAPERCLUB_SMTP_URL } = runtime.settings;
  if (!PAPERCLUB_SMTP_URL || !person.email) return { reason: "unreachable" };

  const language = person.language ?? lab.language;
  const { headline, lines } = wordNotice(notice, { language, timeZone: person.timeZone ?? lab.timeZone });
  const address = labAddress(scope);
  const footer =
    groupOf(notice.kind) &&
    person.joinedAt &&
    `-- \n${translatorFor(language)("notices.mailFooter", { url: `${address}/settings/notifications` })}`;

  const server = new URL(PAPERCLUB_SMTP_URL);
  return submit(runtime, server, {
    from: { name: lab.name, address: senderAddress(runtime, server) },
    to: { name: person.name, address: person.email },
    subject: headline,
    text: [headline, lines.join("\n"), address + notice.path, footer].filter(Boolean).join("\n\n"),
    messageId: `<${id}@paperclub>`,
    headers: { "Auto-Submitted": "auto-generated" },
    signal,
  });
}
