import type { Failure } from "@/lib/core/notices/channels";
import { chatFailure, chatRequest, type Hook } from "@/lib/core/notices/chat";
import type { Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { NoReply, request } from "@/lib/platform/outgoing";
import { labAddress, type ReadScope } from "@/lib/platform/scope";

const TIMEOUT_MS = 15_000;
const REPLY_BYTES = 65_536;

/** Posts one message now. Null means that the service took it. The address is a secret, and is never logged. */
export async function postToChat(scope: ReadScope, hook: Hook, notice: Notice): Promise<Failure | null> {
  const { runtime, lab } = scope;
  const address = labAddress(scope);
  const { url, body } = chatRequest(hook, wordNotice(notice, lab), address + notice.path, runtime.now());
  const headers = {
    "content-type": "application/json; charset=utf-8",
    ...(hook.service === "discord" && { "user-agent": `DiscordBot (${address}, ${runtime.version})` }),
  };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await request(runtime, url, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal,
    });
    const reply = { status: response.status, retryAfter: response.headers.get("Retry-After") };
    return chatFailure(hook.service, { ...reply, body: await startOf(response) }, runtime.now());
  } catch (error) {
    runtime.log.warn({ service: hook.service, cause: (error as Error).message }, "A chat post got no answer");
    return { reason: error instanceof NoReply && !error.mayHaveArrived ? "unreachable" : "unconfirmed" };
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
