import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { processState, type Runtime } from "../runtime";
import { CHANGE_CHANNEL, changes } from "../scope";
import { ServerClient } from "./server";

/** For what processes tell one another without a write, such as a keystroke. The sender hears it too. */
export const SIGNAL_CHANNEL = "paperclub_signal";

export const signals = processState("signals", () => new EventEmitter<{ signal: [string] }>());

/** Only for what may be lost. */
export function sendSignal({ settings, pool }: Runtime, payload: string) {
  if (settings.DATABASE_URL)
    pool.query("SELECT pg_notify($1, $2)", [SIGNAL_CHANNEL, payload]).catch(() => {});
}

/** Relays other processes' writes to this one until the signal aborts, and reconnects if the server restarts. */
export async function relayChanges(runtime: Runtime, signal: AbortSignal) {
  const connectionString = runtime.settings.DATABASE_URL;
  const announce = () => changes(runtime).emit("change");
  while (connectionString && !signal.aborted) {
    const client = new ServerClient({ connectionString });
    const end = () => void client.end();
    const ended = new Promise<void>((resolve) => client.on("end", resolve).on("error", () => resolve()));
    signal.addEventListener("abort", end);
    try {
      client.on("notification", ({ channel, payload = "" }) =>
        channel === SIGNAL_CHANNEL ? signals(runtime).emit("signal", payload) : announce(),
      );
      await client.connect();
      await client.query(`LISTEN ${CHANGE_CHANNEL}; LISTEN ${SIGNAL_CHANNEL}`);
      // Something may have been written while nobody was listening.
      announce();
      await ended;
    } catch (error) {
      runtime.log.debug({ err: error }, "Cannot listen for changes");
    }
    signal.removeEventListener("abort", end);
    end();
    await sleep(1000, undefined, { signal }).catch(() => {});
  }
}
