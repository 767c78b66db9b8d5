import { useEffect, useRef, useState } from "react";
import { catchUp } from "@/components/live/channel";
import { call } from "@/components/ui/call";
import { toast } from "@/components/ui/toast";
import type { Place } from "@/lib/core/meeting/place";
import { idAt } from "@/lib/core/meeting/queue";
import type { MeetingState } from "./types";

const RETRY_MS = 1000;
const PATIENCE_MS = 8000;

/** The leader's moves that the meeting does not show yet. They are sent in order, through any loss of the network. */
export function useMoves(state: MeetingState) {
  const { sessionId } = state;
  const queue = useRef<Place[]>([]);
  const [pending, setPending] = useState<Place[]>([]);
  const [isStuck, setIsStuck] = useState(false);
  // The network can go between a move's reply and the news of it, and the stage must not then fall back.
  const [taken, setTaken] = useState<{ place: Place; since: MeetingState }[]>([]);
  const heard = useRef(state);
  useEffect(() => {
    heard.current = state;
  }, [state]);

  async function sendAll() {
    for (let place; (place = queue.current[0]);) {
      const sent = { place, since: heard.current };
      const { failure } = await call("meeting.show", { sessionId, place }, AbortSignal.timeout(PATIENCE_MS));
      const mayPass = failure?.code === "offline" || failure?.code === "unavailable";
      setIsStuck(mayPass);
      if (mayPass) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        continue;
      }
      if (failure) toast({ failure });
      else {
        await catchUp();
        setTaken((before) => [...before, sent].filter(({ since }) => since === heard.current));
      }
      queue.current = queue.current.slice(1);
      setPending(queue.current);
    }
  }

  function move(place: Place) {
    const [sending, ...waiting] = queue.current;
    // The room need not see each page that was passed, but every item must be known to have come up.
    const kept = waiting.filter((earlier) => idAt(earlier) !== idAt(place));
    queue.current = sending ? [sending, ...kept, place] : [place];
    setPending(queue.current);
    if (!sending) void sendAll();
  }

  const unheard = taken.flatMap(({ place, since }) => (since === state ? place : []));
  return { pending: [...unheard, ...pending], isStuck, move };
}
