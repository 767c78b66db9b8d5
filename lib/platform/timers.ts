import type { Runtime } from "./runtime";

/** Work that the server does by itself. Every process runs every timer, so each must be safe to run twice. */
export interface Timer {
  name: string;
  everySeconds: number;
  /** `overdue` aborts when the server is stopping, and has waited long enough. */
  run(runtime: Runtime, overdue?: AbortSignal): Promise<unknown>;
}

const GRACE_MS = 5000;

/** Runs each timer now and then at its interval. Returns a function that stops them and waits for those under way. */
export function startTimers(runtime: Runtime, timers: Timer[]) {
  const running = new Map<Timer, Promise<unknown>>();
  const overdue = new AbortController();

  async function attempt({ name, run }: Timer) {
    try {
      if (await runtime.db.lab.count()) await run(runtime, overdue.signal);
    } catch (err) {
      runtime.log.error({ err, timer: name }, "A timer failed");
    }
  }

  const intervals = timers.map((timer) => {
    const tick = () =>
      running.has(timer) ||
      running.set(
        timer,
        attempt(timer).finally(() => running.delete(timer)),
      );
    tick();
    return setInterval(tick, timer.everySeconds * 1000);
  });

  return async () => {
    intervals.forEach(clearInterval);
    const deadline = setTimeout(() => overdue.abort(), GRACE_MS);
    await Promise.all(running.values());
    clearTimeout(deadline);
  };
}
