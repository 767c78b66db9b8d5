import { useEffect, useState, type SyntheticEvent } from "react";
import { useLive } from "@/components/live/use-live";
import { movedTo, OPENING, type Place, type Progress } from "@/lib/core/meeting/place";
import { itemsOf, neighbour, nextInQueue, placeOf, type Item } from "@/lib/core/meeting/queue";
import type { Agenda, MeetingState } from "./types";
import { useMoves } from "./use-moves";

/** A pause in typing this long lets a follower's screen move on. */
const QUIET_MS = 4000;
/** In the middle of a sentence, its writer is more likely to be listening or thinking. */
const THINKING_MS = 30_000;

function isInMidSentence() {
  const field = document.activeElement;
  if (!field?.matches(":read-write")) return false;
  const text = field instanceof HTMLTextAreaElement ? field.value : field.textContent;
  return /[^.!?。！？]/.test(text.trimEnd().slice(-1));
}

/** A talk may have left the session, or a question gone to the bin, since the place was chosen. */
function partsAt({ talks }: Agenda, place: Place) {
  const talk = talks.find(({ id }) => id === place.talkId);
  const question = talk?.questions.find(({ id }) => id === place.questionId);
  return { talk, question, place: talk ? { ...place, questionId: question?.id ?? null } : OPENING };
}

export interface FirstSight {
  state: MeetingState;
  agenda: Agenda;
  readerId: string;
}

/** The meeting as this screen shows it. The leader's moves take everyone along, and anyone else's only themselves. */
export function useMeeting(first: FirstSight) {
  const { sessionId } = first.state;
  const state = useLive("meeting.get", { sessionId }) ?? first.state;
  const agenda = useLive("meeting.agenda", { sessionId }) ?? first.agenda;
  const { pending, isStuck, move } = useMoves(state);
  const isUnderWay = state.leader !== null && !state.hasEnded;
  const isLeader = isUnderWay && state.leader?.id === first.readerId;

  // The start and the end gather everyone, and whoever takes the lead does so where the room is.
  const phase = [isUnderWay, isLeader].join();
  const [detour, setDetour] = useState<{ place: Place; phase: string }>();
  if (detour && detour.phase !== phase) setDetour(undefined);

  const [typing, setTyping] = useState<{ place: Place; about: "talkId" | "questionId" }>();
  useEffect(() => {
    if (!typing) return;
    const moveOn = () => setTyping(undefined);
    const timers = [
      setTimeout(() => isInMidSentence() || moveOn(), QUIET_MS),
      setTimeout(moveOn, THINKING_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [typing]);

  const progress = pending.reduce<Progress>(movedTo, state);
  const room = state.hasEnded ? OPENING : progress.place;
  const held = typing && typing.place[typing.about] !== room[typing.about] ? typing.place : undefined;
  const { place, talk, question } = partsAt(agenda, detour?.place ?? held ?? room);
  const items = itemsOf(agenda.talks, progress.cameUp);

  function go(next: Place) {
    setTyping(undefined);
    if (isLeader) move(next);
    else setDetour({ place: next, phase });
  }

  function comeBack() {
    setTyping(undefined);
    setDetour(undefined);
  }

  return {
    ...state,
    agenda,
    items,
    cameUp: progress.cameUp,
    place,
    talk,
    question,
    next: isLeader ? nextInQueue(items, progress) : neighbour(items, place, 1),
    phase,
    isUnderWay,
    isLeader,
    isAway: Boolean(detour ?? held),
    isStuck,
    go,
    goTo: (item: Item | undefined) => go(placeOf(item, place)),
    comeBack,
    /** Props that keep the fields inside from being taken away in the middle of a sentence. */
    holdWhileTyping(about: "talkId" | "questionId") {
      const hold = () => setTyping({ place, about });
      return {
        onChange: hold,
        // The editor sends no change event, and on Android no input event.
        onKeyDown: hold,
        // Rendering between a select's input and change events would put its old value back.
        onInput: ({ target }: SyntheticEvent) => (target as HTMLElement).isContentEditable && hold(),
      };
    },
  };
}

export type Meeting = ReturnType<typeof useMeeting>;
