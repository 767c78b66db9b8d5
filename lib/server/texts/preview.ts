import pLimit from "p-limit";
import { AppError } from "@/lib/core/errors";
import type { TextJobs } from "@/lib/platform/text/jobs";
import { processState, type Runtime } from "@/lib/platform/runtime";
import type { Room } from "./room";

interface Preview {
  seq: number;
  blocks: Awaited<ReturnType<TextJobs["preview"]>>;
}

/** While people type, a rendering is handed out for this many times as long as it took to make. */
const REST_FACTOR = 3;

/** Previews take turns, which leaves a thread free for what is being saved. */
export const previewsInTurn = processState("previews", () => pLimit(1));

const newest = new WeakMap<Room, Preview & { text: string; freshUntil: number }>();

/** One rendering serves everyone in the editor. It may be a little behind, which its `seq` shows. */
export function previewOf(runtime: Runtime, room: Room): Promise<Preview> {
  return previewsInTurn(runtime)(async () => {
    const last = newest.get(room);
    if (last && performance.now() < last.freshUntil) return last;
    const { text, seq, isBinned } = await room.current();
    if (isBinned) throw new AppError("not_found");
    if (text === last?.text) return { ...last, seq };
    const start = performance.now();
    const blocks = await runtime.preview(text);
    const end = performance.now();
    newest.set(room, { text, seq, blocks, freshUntil: end + Math.min(3000, REST_FACTOR * (end - start)) });
    return { seq, blocks };
  });
}
