// The agenda is a queue of what has not come up yet. Its order may change at any moment, and nothing is skipped.
import { onSheet, OPENING, type Passage, type Place, type Progress } from "./place";

interface Question {
  id: string;
  isAloud: boolean;
  answer: string | null;
  seconds: number;
  passage: Passage | null;
}

interface Talk {
  id: string;
  questions: Question[];
}

/** A talk, or one of its questions. */
export interface Item<OfTalk extends Talk = Talk> {
  id: string;
  talk: OfTalk;
  question?: OfTalk["questions"][number];
}

/** What was just asked aloud, then the most seconded. One that was answered beforehand can wait. */
const byUrgency = (one: Question, other: Question) =>
  Number(one.answer !== null) - Number(other.answer !== null) ||
  Number(other.isAloud) - Number(one.isAloud) ||
  other.seconds - one.seconds;

/** Each talk, then its questions as they came up, then those that wait. */
export function itemsOf<OfTalk extends Talk>(talks: OfTalk[], cameUp: string[]): Item<OfTalk>[] {
  const turns = new Map(cameUp.map((id, turn) => [id, turn]));
  const turnOf = ({ id }: Question) => turns.get(id) ?? turns.size;
  return talks.flatMap((talk) => [
    { id: talk.id, talk },
    ...talk.questions
      .toSorted((one, other) => turnOf(one) - turnOf(other) || byUrgency(one, other))
      .map((question) => ({ id: question.id, talk, question })),
  ]);
}

export const idAt = ({ questionId, talkId }: Place) => questionId ?? talkId;

/** The first that waits, from this talk on. A late question on an earlier talk comes at the end. */
export function nextInQueue(items: Item[], { place, cameUp }: Progress) {
  const start = Math.max(
    0,
    items.findIndex(({ id }) => id === place.talkId),
  );
  const done = new Set(cameUp);
  return [...items.slice(start), ...items.slice(0, start)].find(({ id }) => !done.has(id));
}

/** For looking back or ahead. Undefined before the first item, and after the last. */
export const neighbour = (items: Item[], place: Place, by: 1 | -1): Item | undefined =>
  items[items.findIndex(({ id }) => id === idAt(place)) + by];

/** A question opens at its passage. With no item, it is the opening. */
export function placeOf(item: Item | undefined, from: Place): Place {
  if (!item) return { ...OPENING, pages: from.pages };
  const passage = item.question?.passage;
  const place = { ...from, talkId: item.talk.id, questionId: item.question?.id ?? null };
  return onSheet(place, passage?.sheetId ?? null, passage?.page);
}
