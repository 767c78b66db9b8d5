import { setTimeout as sleep } from "node:timers/promises";
import type { Runtime } from "../runtime";
import { CHANGE_CHANNEL, changes } from "../scope";
import { ServerClient } from "./server";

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
      await client.on("notification", announce).connect();
      await client.query(`LISTEN ${CHANGE_CHANNEL}`);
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
