import type { Runtime } from "./runtime";

/** Work that the server does by itself. Every process runs every timer, so each must be safe to run twice. */
export interface Timer {
  name: string;
  everySeconds: number;
  run(runtime: Runtime): Promise<unknown>;
}

/** Runs each timer now and then at its interval. Returns a function that stops them and waits for those under way. */
export function startTimers(runtime: Runtime, timers: Timer[]) {
  const running = new Map<Timer, Promise<unknown>>();

  async function attempt({ name, run }: Timer) {
    try {
      if (await runtime.db.lab.count()) await run(runtime);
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
    await Promise.all(running.values());
  };
}
