import { z } from "zod";
import { isAppError } from "@/lib/core/errors";
import type { Subject } from "@/lib/core/subjects";
import type { Ledger } from "@/lib/platform/changes/ledger";
import type { Actor, Caller, Query } from "@/lib/platform/operation";
import { watchableBy, watched } from "@/lib/server/live/changes";
import { textKey } from "@/lib/server/typing/sync";
import { operationNamed } from "@/lib/server/operations";

const id = z.int();

export const tabMessage = z.discriminatedUnion("type", [
  watched.extend({ id, type: z.literal("watch") }),
  z.object({ id, type: z.literal("follow"), operation: z.string(), input: z.unknown() }),
  z.object({ id, type: z.literal("text"), key: textKey }),
  z.object({ id, type: z.literal("tell"), request: z.unknown() }),
  z.object({ id, type: z.literal("sync") }),
  z.object({ id, type: z.literal("stop") }),
]);

type TabMessage = z.output<typeof tabMessage>;

export type Subscribing = Exclude<TabMessage, { type: "tell" | "stop" }>;

export interface Subscription {
  isDue(ledger: Ledger): boolean;
  /** Gives the JSON to send, if there is news. */
  answer(caller: Caller): Promise<string | undefined>;
  endsWhenAnswered?: boolean;
  /** Takes a further message from the tab. */
  hear?(request: unknown): Promise<void>;
  end?(): void;
}

const once = (isDue: Subscription["isDue"]) => ({
  isDue,
  answer: async () => "null",
  endsWhenAnswered: true,
});

export const sync = (): Subscription => once(() => true);

export function watch({ clock, subjects }: TabMessage & { type: "watch" }, actor: Actor): Subscription {
  const allowed = watchableBy(actor, subjects);
  return once((ledger) => ledger.touchedSince(clock, allowed));
}

export function follow({ operation, input }: TabMessage & { type: "follow" }): Subscription {
  let last: { clock: number; shown: Subject[]; json?: string } | undefined;
  return {
    isDue: (ledger) => !last || ledger.touchedSince(last.clock, last.shown),
    async answer(caller) {
      const { actor, lab } = caller;
      const before = last?.json;
      const query = operationNamed(operation) as Query | undefined;
      // A tab from before an upgrade may ask for what is gone.
      last = { clock: lab.clock, shown: [], json: before };
      if (!query?.canBeFollowed) return;
      try {
        const result = await query(caller, input);
        last.shown = [...query.shows(result, actor), `person:${actor.id}`];
        last.json = JSON.stringify(result);
      } catch (error) {
        // What was refused may be allowed, or out of the bin, after any write.
        if (isAppError(error)) last.shown = ["everything"];
        else {
          last = undefined;
          throw error;
        }
      }
      return last.json === before ? undefined : last.json;
    },
  };
}
