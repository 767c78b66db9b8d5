import { backupTimers } from "@/lib/server/backup/timers";
import { embeddedTimers } from "@/lib/platform/db/timers";
import { captureConsole } from "@/lib/platform/log";
import { followTyping, textTimers } from "@/lib/server/typing/upkeep";
import { renderStaleHtml } from "@/lib/server/markdown/stale";
import { deliveryTimers } from "@/lib/server/delivery/timers";
import { paperTimers } from "@/lib/server/papers/timers";
import type { Runtime } from "@/lib/platform/runtime";
import { readerTimers } from "@/lib/server/reader/timers";
import { reminderTimers } from "@/lib/server/reminders/timers";
import { searchTimers } from "@/lib/server/search/timers";
import { startTimers } from "@/lib/platform/timers";
import { startServer, type ListenOptions } from "@/lib/web/server";

/** Serves until SIGINT or SIGTERM, then lets requests and timers finish. */
export async function serveUntilStopped(
  runtime: Runtime,
  options: ListenOptions,
  onReady: (address: string) => unknown,
) {
  const stopRequested = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await renderStaleHtml(runtime);
  const stopTyping = followTyping(runtime);
  const stopServer = await startServer(runtime, options);
  if (!options.dev) captureConsole(runtime.log);
  const stopTimers = startTimers(runtime, [
    ...(runtime.settings.DATABASE_URL ? [] : embeddedTimers),
    ...reminderTimers,
    ...deliveryTimers,
    ...paperTimers,
    ...readerTimers,
    ...searchTimers,
    ...textTimers,
    ...backupTimers,
  ]);
  await onReady(runtime.settings.PAPERCLUB_URL ?? runtime.localAddress);
  runtime.log.info({ version: runtime.version, address: runtime.localAddress }, "Started");
  await stopRequested;
  runtime.log.info("Stopping");
  await Promise.all([stopServer(), stopTimers()]);
  await stopTyping();
}
