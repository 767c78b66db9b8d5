import type { Failure } from "@/lib/core/notices/channels";
import { chatFailure, chatRequest, type Hook } from "@/lib/core/notices/chat";
import type { Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { labAddress, type ReadScope } from "@/lib/platform/scope";

const TIMEOUT_MS = 15_000;
const REPLY_BYTES = 65_536;

/** The connection broke after the request had gone, so the message may be in the channel already. */
const BROKEN_OFF = ["UND_ERR_SOCKET", "ECONNRESET"];

/** Posts one message now. Null means that the service took it. Errors are never logged, as they quote the address. */
export async function postToChat(scope: ReadScope, hook: Hook, notice: Notice): Promise<Failure | null> {
  const { runtime, lab } = scope;
  const address = labAddress(scope);
  const { url, body } = chatRequest(hook, wordNotice(notice, lab), address + notice.path, runtime.now());
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "Content-Type": "application/json; charset=utf-8",
        "User-Agent":
          hook.service === "discord"
            ? `DiscordBot (${address}, ${runtime.version})`
            : `Paperclub/${runtime.version}`,
      },
      body: JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply = { status: response.status, retryAfter: response.headers.get("Retry-After") };
    return chatFailure(hook.service, { ...reply, body: await startOf(response) }, runtime.now());
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string } };
    const mayHaveArrived = name === "TimeoutError" || BROKEN_OFF.includes(cause?.code ?? "");
    return { reason: mayHaveArrived ? "unconfirmed" : "unreachable" };
  }
}

async function startOf({ body }: Response) {
  let start = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= REPLY_BYTES) break;
  }
  return start.toString();
}
