// What a server does about live texts by itself: it keeps its rooms current, and saves in the pauses.
import { DAY, HOUR } from "@/lib/core/dates";
import { signals } from "@/lib/platform/db/listen";
import type { Runtime } from "@/lib/platform/runtime";
import { changes } from "@/lib/platform/scope";
import type { Timer } from "@/lib/platform/timers";
import { trimLogs } from "../texts/log";
import { rooms, type Room, type Signal } from "../texts/room";
import { endSitting, saveTyping } from "../texts/save";
import { targetOf } from "./sync";

const PAUSE_MS = 1500;
/** Readers are never further behind than this, however long the typing goes on. */
const LONGEST_WAIT_MS = 10_000;
const SITTING_ENDS_MS = 5 * 60_000;
const CHANGES_KEPT_MS = HOUR;
const TEXTS_KEPT_MS = 30 * DAY;

const ago = ({ now }: Runtime, milliseconds: number) => new Date(+now() - milliseconds);

/** Saves the texts in which nothing has been typed for so long, whichever process heard the typing. */
export async function saveAllTyping(runtime: Runtime, quietMs = 0) {
  const { liveText } = runtime.db;
  const unsaved = await liveText.findMany({
    where: {
      typedSeq: { gt: liveText.fields.savedSeq },
      seq: { gt: liveText.fields.triedSeq },
      changedAt: { lte: ago(runtime, quietMs) },
    },
    select: { key: true },
  });
  for (const { key } of unsaved) await saveTyping(runtime, targetOf(key));
}

/** Saves what a crash left unsaved, and ends the sittings that have gone quiet. */
export async function tendTexts(runtime: Runtime) {
  await saveAllTyping(runtime, PAUSE_MS);
  const quiet = await runtime.db.liveText.findMany({
    where: { sittingFrom: { not: null }, changedAt: { lte: ago(runtime, SITTING_ENDS_MS) } },
    select: { key: true },
  });
  for (const { key } of quiet) await endSitting(runtime, targetOf(key));
}

export async function tidyTexts(runtime: Runtime) {
  await trimLogs(runtime, ago(runtime, CHANGES_KEPT_MS), ago(runtime, TEXTS_KEPT_MS));
  const { open } = rooms(runtime);
  for (const [key, room] of open) if (room.isIdle) open.delete(key);
}

export const textTimers: Timer[] = [
  { name: "typing", everySeconds: 10, run: tendTexts },
  { name: "typing logs", everySeconds: 600, run: tidyTexts },
];

/** Returns a function that stops, once everything typed has been saved. */
export function followTyping(runtime: Runtime) {
  const { open, events, processId } = rooms(runtime);
  const waiting = new Map<string, { since: number; timer: NodeJS.Timeout }>();
  const warn = (err: unknown) => runtime.log.warn({ err }, "Cannot save what was typed yet");

  function saveSoon({ key, target, isUnwritten }: Room) {
    const { since = performance.now(), timer } = waiting.get(key) ?? {};
    clearTimeout(timer);
    function save() {
      waiting.delete(key);
      saveTyping(runtime, target).catch(warn);
    }
    // The schedule gives away or removes a talk that has no text, so the first words do not wait for a pause.
    const longest = isUnwritten ? PAUSE_MS : LONGEST_WAIT_MS;
    const delay = Math.max(0, Math.min(PAUSE_MS, since + longest - performance.now()));
    waiting.set(key, { since, timer: setTimeout(save, delay) });
  }

  function refreshRooms() {
    for (const room of open.values()) if (room.listeners.size) void room.refresh();
  }

  function hear(payload: string) {
    const signal: Signal = JSON.parse(payload);
    if (signal.from !== processId) void open.get(signal.key)?.hearSignal(signal);
  }

  events.on("typed", saveSoon);
  changes(runtime).on("change", refreshRooms);
  signals(runtime).on("signal", hear);
  return async () => {
    events.off("typed", saveSoon);
    changes(runtime).off("change", refreshRooms);
    signals(runtime).off("signal", hear);
    for (const { timer } of waiting.values()) clearTimeout(timer);
    await saveAllTyping(runtime).catch(warn);
  };
}
