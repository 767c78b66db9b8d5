import { AppError } from "@/lib/core/errors";
import type { TextAnswer } from "@/lib/core/live";
import { parseInput } from "@/lib/core/parse-input";
import { hasRole } from "@/lib/core/policy";
import type { Caller } from "@/lib/platform/operation";
import { readScope } from "@/lib/platform/scope";
import { syncText, targetOf, textRequest, worded } from "@/lib/server/typing/sync";
import { roomOf, type Listener, type Room } from "@/lib/server/texts/room";
import { failureReply } from "../failure";
import type { Subscription } from "./subscriptions";

/** A tab's seat at a live text. Who is behind it is looked up when their login or role changes, not for each key. */
export function text(key: string, sendJson: (json: string) => void): Subscription {
  let caller: Caller | undefined;
  let seat: { room: Room; writerId: string } | undefined;
  let hasEnded = false;

  const send = (answer: TextAnswer) => sendJson(JSON.stringify(answer));
  const leave = () => seat?.room.leave(listener, seat.writerId);
  const mayWrite = () => caller && hasRole(caller.actor, syncText.role);
  function fail(error: unknown) {
    leave();
    if (caller) send({ failure: failureReply(caller.runtime, error, caller.actor.language).body.error });
  }
  const listener: Listener = {
    hear: (news) => caller && send({ news: worded(news, caller.actor.language) }),
    fail,
  };

  return {
    isDue: (ledger) => !caller || ledger.touchedSince(caller.lab.clock, [`person:${caller.actor.id}`]),
    async answer(current) {
      const isFirst = !caller;
      caller = current;
      if (isFirst) send({ isReady: true });
      else if (!mayWrite()) fail(new AppError("forbidden"));
      return undefined;
    },
    async hear(input) {
      try {
        if (!caller || !mayWrite()) throw new AppError("forbidden");
        const { runtime, lab, actor } = caller;
        const request = parseInput(textRequest, input);
        seat = { room: roomOf(runtime, targetOf(key)), writerId: request.writerId };
        await seat.room.answer({ ...readScope(runtime, lab), actor }, request, listener);
        if (hasEnded || !mayWrite()) leave();
      } catch (error) {
        fail(error);
      }
    },
    end() {
      hasEnded = true;
      leave();
    },
  };
}
