// The open tabs of one process. After each write, from any process, those that it concerns are told.
import { setImmediate } from "node:timers/promises";
import { ledgerAt } from "@/lib/platform/changes/ledger";
import type { Runtime } from "@/lib/platform/runtime";
import { callersForLogins } from "@/lib/server/access/caller";
import type { Subscription } from "./subscriptions";

export interface Tab {
  loginId: string;
  subscriptions: Map<number, Subscription>;
  send(id: number, json: string): void;
  close(): void;
}

/** How long the tabs may keep other requests waiting. */
const SLICE_MS = 20;

export function audienceOf(runtime: Runtime) {
  const tabs = new Set<Tab>();
  let isWanted = false;
  let isRunning = false;

  /** Who is behind each tab now. Nothing is sent to a login that has ended. */
  async function identify(chosen: Tab[]) {
    const callers = await callersForLogins(runtime, [...new Set(chosen.map(({ loginId }) => loginId))]);
    for (const tab of chosen) if (!callers.has(tab.loginId)) tab.close();
    return callers;
  }

  async function answerThoseDue() {
    // Taken before the clock is read, so that a sync is answered only with a clock read after it arrived.
    const waiting = [...tabs].flatMap((tab) =>
      [...tab.subscriptions].map(([id, subscription]) => ({ tab, id, subscription })),
    );
    const lab = await runtime.db.lab.findFirstOrThrow({ select: { clock: true } });
    const ledger = await ledgerAt({ runtime, lab });
    const due = waiting.filter(({ subscription }) => subscription.isDue(ledger));
    if (!due.length) return;

    const callers = await identify(due.map(({ tab }) => tab));
    let sliceStart = performance.now();
    for (const { tab, id, subscription } of due) {
      const caller = callers.get(tab.loginId);
      if (!caller || tab.subscriptions.get(id) !== subscription) continue;
      const json = await subscription.answer(caller);
      if (json) tab.send(id, json);
      if (subscription.endsWhenAnswered) tab.subscriptions.delete(id);
      if (performance.now() - sliceStart > SLICE_MS)
        sliceStart = await setImmediate().then(() => performance.now());
    }
  }

  /** A burst of writes is answered in one round. The writer's own reply goes out first. */
  async function update() {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted && tabs.size) {
      await setImmediate();
      isWanted = false;
      await answerThoseDue().catch((err) => runtime.log.warn({ err }, "Cannot announce a change"));
    }
    isRunning = false;
  }

  return { tabs, update: () => void update(), closeEndedLogins: () => identify([...tabs]) };
}
