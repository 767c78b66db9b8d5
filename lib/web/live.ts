import { processState, type Runtime } from "@/lib/platform/runtime";
import { changes } from "@/lib/platform/scope";

/** Aborted when the server stops, which ends the streams that would otherwise hold it open. */
export const shutdown = processState("shutdown", () => new AbortController());

const HEARTBEAT_MS = 25_000;
const COALESCE_MS = 50;

interface Subscriber {
  loginId: string;
  send(clock: number): void;
  end(): void;
}

/** However many pages are open, a burst of writes costs two queries: the clock, and who is still signed in. */
const audience = processState("audience", (runtime) => {
  const subscribers = new Set<Subscriber>();
  let timer: NodeJS.Timeout | undefined;

  async function broadcast() {
    timer = undefined;
    const present = [...subscribers];
    const { clock } = await runtime.db.lab.findFirstOrThrow({ select: { clock: true } });
    const where = { id: { in: present.map(({ loginId }) => loginId) }, expiresAt: { gt: runtime.now() } };
    const signedIn = new Set(
      (await runtime.db.login.findMany({ where, select: { id: true } })).map(({ id }) => id),
    );
    for (const subscriber of present) {
      if (signedIn.has(subscriber.loginId)) subscriber.send(clock);
      else subscriber.end();
    }
  }

  function broadcastSoon() {
    if (!subscribers.size) return;
    timer ??= setTimeout(
      () => broadcast().catch((err) => runtime.log.warn({ err }, "Cannot announce a change")),
      COALESCE_MS,
    );
  }

  changes(runtime).on("change", broadcastSoon);
  // Proxies close a stream that stays silent.
  setInterval(broadcastSoon, HEARTBEAT_MS).unref();
  shutdown(runtime).signal.addEventListener("abort", () =>
    subscribers.forEach((subscriber) => subscriber.end()),
  );
  return { subscribers, broadcastSoon };
});

/** Server-sent events that carry only the lab's clock. A page that was rendered at an earlier one fetches itself again. */
export function clockStream(runtime: Runtime, loginId: string) {
  const { subscribers, broadcastSoon } = audience(runtime);
  let subscriber: Subscriber;
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      subscriber = {
        loginId,
        send: (clock) =>
          subscribers.has(subscriber) && controller.enqueue(Buffer.from(`retry: 1000\ndata: ${clock}\n\n`)),
        end: () => subscribers.delete(subscriber) && controller.close(),
      };
      subscribers.add(subscriber);
      broadcastSoon();
    },
    cancel: () => void subscribers.delete(subscriber),
  });
  const headers = {
    "content-type": "text/event-stream",
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
  };
  return new Response(stream, { headers });
}
