// A term's preview keeps the organiser's choices in its address.
import { daysBetween } from "../dates";
import { cheapest } from "./rank";

export interface Placed {
  date: string;
  personId: string;
}

export const writeChoices = (choices: Placed[]) =>
  choices.map(({ date, personId }) => `${date}.${personId}`).join();

export const readChoices = (text = ""): Placed[] =>
  [...text.matchAll(/([\d-]{10})\.([^,]+)/g)].map(([, date = "", personId = ""]) => ({ date, personId }));

const isSame = (one: Placed, other?: Placed) => one.date === other?.date && one.personId === other.personId;

interface Preview {
  choices: Placed[];
  /** The turns that may change hands, and those that are published. */
  turns: Placed[];
  booked: Placed[];
}

/** The choices and turns after giving a slot to someone. Whoever had it takes that person's nearest turn in exchange. */
export function giveSlot(
  { choices, turns, booked }: Preview,
  date: string,
  takerId: string,
  giverId?: string,
) {
  const giversDates = [...turns, ...booked]
    .filter(({ personId }) => personId === giverId)
    .map((turn) => turn.date);
  const given = giverId ? { date, personId: giverId } : undefined;
  const inReturn =
    given &&
    cheapest(
      turns.filter((turn) => turn.personId === takerId && !giversDates.includes(turn.date)),
      (turn) => [Math.abs(daysBetween(date, turn.date))],
    );
  const taken = { date, personId: takerId };
  const returned = inReturn && { date: inReturn.date, personId: given.personId };
  const exchanged = turns.map((turn) =>
    isSame(turn, given) ? taken : (turn === inReturn && returned) || turn,
  );
  return {
    choices: [
      ...choices.filter((choice) => !isSame(choice, given) && !isSame(choice, inReturn)),
      taken,
      ...(returned ? [returned] : []),
    ],
    turns: given ? exchanged : [...turns, taken],
  };
}
