// Proposes the fewest changes that make published turns workable again. Every other turn stays where it is.
import { awayOn, type Absence } from "./days";
import { cheapest } from "./rank";

export interface BookedTurn {
  id: string;
  /** Its session's place among the series' upcoming ones. */
  slot: number;
  date: string;
  presenterIds: string[];
  hasWriting: boolean;
}

export interface Published {
  /** In date order. */
  turns: BookedTurn[];
  /** Longest wait first. */
  memberIds: string[];
  joinerIds: string[];
  leaverIds: string[];
  /** For how many more sessions each newcomer only watches. */
  graces?: Map<string, number>;
  absences: Absence[];
}

/** `personId` is the presenter who gives up the date. */
export type RepairStep = { talkId: string; personId: string } & (
  | { kind: "swap"; otherId: string }
  | { kind: "handOver"; cause: "away" | "left" | "joined"; toId: string | null }
);

/** The steps, and the turns as they would be after them. */
export function proposeRepair({
  memberIds,
  joinerIds,
  leaverIds,
  graces,
  absences,
  ...published
}: Published) {
  const turns = structuredClone(published.turns);
  const steps: RepairStep[] = [];
  const away = new Map(turns.map(({ date }) => [date, awayOn(absences, date)]));

  const byPerson = new Map<string, BookedTurn[]>();
  const turnsOf = (personId: string) => byPerson.get(personId) ?? [];
  const book = (personId: string, turn: BookedTurn) => byPerson.set(personId, [...turnsOf(personId), turn]);
  for (const turn of turns) for (const personId of turn.presenterIds) book(personId, turn);

  const absenteeOf = (turn: BookedTurn) => turn.presenterIds.find((id) => away.get(turn.date)?.has(id));
  /** How many sessions lie between a slot and a person's nearest other turn. */
  const gap = (personId: string, slot: number, except?: BookedTurn) =>
    turnsOf(personId).reduce(
      (least, turn) => (turn === except ? least : Math.min(least, Math.abs(turn.slot - slot))),
      Infinity,
    );
  const canTake = (personId: string, { date, slot }: BookedTurn) =>
    !away.get(date)?.has(personId) && gap(personId, slot) > 0;

  const isTooSoon = (personId: string, { slot }: BookedTurn) => slot < (graces?.get(personId) ?? 0);

  function handOver(turn: BookedTurn, personId: string, cause: "away" | "left" | "joined", to?: string) {
    turn.presenterIds = turn.presenterIds.flatMap((id) => (id === personId ? (to ?? []) : id));
    byPerson.set(
      personId,
      turnsOf(personId).filter((other) => other !== turn),
    );
    if (to) book(to, turn);
    steps.push({ kind: "handOver", cause, talkId: turn.id, personId, toId: to ?? null });
  }

  /** Co-presenters carry on by themselves. */
  const standInFor = (turn: BookedTurn) =>
    cheapest(turn.presenterIds.length > 1 ? [] : memberIds.filter((id) => canTake(id, turn)), (id) => [
      gap(id, turn.slot) === 1,
      isTooSoon(id, turn),
      turnsOf(id).length,
      -Math.min(gap(id, turn.slot), memberIds.length),
    ]);

  const runsTwice = (turn: BookedTurn, slot: number) =>
    turn.presenterIds.some((id) => gap(id, slot, turn) === 1);
  const partnerFor = (turn: BookedTurn) =>
    cheapest(
      turns.filter(
        (other) =>
          other.presenterIds.length > 0 &&
          other.presenterIds.every((id) => memberIds.includes(id) && canTake(id, turn)) &&
          turn.presenterIds.every((id) => canTake(id, other)),
      ),
      (other) => [
        !absenteeOf(other),
        runsTwice(turn, other.slot) || runsTwice(other, turn.slot),
        other.hasWriting,
        Math.abs(other.slot - turn.slot),
        other.slot < turn.slot,
      ],
    );

  /** A blank turn of someone who has two more than the joiner. Nobody gives up their very next one. */
  const spareFor = (joinerId: string) =>
    cheapest(
      turns.flatMap((turn) => {
        const [giverId, ...others] = turn.presenterIds;
        if (!giverId || others.length || turn.hasWriting || !memberIds.includes(giverId)) return [];
        const theirs = turnsOf(giverId);
        const isSpare =
          theirs.length > turnsOf(joinerId).length + 1 && theirs.some(({ slot }) => slot < turn.slot);
        return isSpare && canTake(joinerId, turn) && !isTooSoon(joinerId, turn)
          ? [{ turn, giverId, load: theirs.length }]
          : [];
      }),
      ({ turn, load }) => [-load, -Math.min(gap(joinerId, turn.slot), memberIds.length - 1)],
    );

  for (const turn of turns)
    for (const personId of turn.presenterIds.filter((id) => leaverIds.includes(id)))
      handOver(turn, personId, "left", standInFor(turn));

  for (const turn of turns) {
    const personId = absenteeOf(turn);
    const other = personId && partnerFor(turn);
    if (other) {
      const { slot, date } = turn;
      Object.assign(turn, { slot: other.slot, date: other.date });
      Object.assign(other, { slot, date });
      steps.push({ kind: "swap", talkId: turn.id, personId, otherId: other.id });
    } else if (!turn.hasWriting) {
      for (let id = personId; id; id = absenteeOf(turn)) handOver(turn, id, "away", standInFor(turn));
    }
  }

  for (let owed = joinerIds; owed.length;) {
    owed = owed.filter((joinerId) => {
      const spare = spareFor(joinerId);
      if (spare) handOver(spare.turn, spare.giverId, "joined", joinerId);
      return spare;
    });
  }
  return { steps, turns };
}
