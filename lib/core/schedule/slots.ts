// The rules of lib/server/schedule/rules.ts that can be read off one session.

interface Talk {
  presenters: { id: string }[];
}

interface Session {
  /** Null is any number. */
  slots: number | null;
  talks: Talk[];
}

export const presenterIdsIn = (talk: Talk) => talk.presenters.map(({ id }) => id);

export const hasPresenter = (talk: Talk) => talk.presenters.length > 0;

/** With neither a presenter nor a paper, a talk gets no line of its own in a list. */
export const isVacant = (talk: { title: string | null; presenters: unknown[] }) =>
  talk.presenters.length === 0 && talk.title === null;

/** A slot with no presenter is open, whether or not it has a paper. */
export const openSlotsOf = ({ slots, talks }: Session) =>
  Math.max(slots ?? 0, talks.length) - talks.filter(hasPresenter).length;

/** What would be wrong if more talks joined those that a session has. */
export function obstacleTo(arriving: Talk[], { slots, talks }: Session) {
  const everyone = [...talks, ...arriving].flatMap(presenterIdsIn);
  const isTwice = (id: string) => everyone.indexOf(id) !== everyone.lastIndexOf(id);
  if (arriving.flatMap(presenterIdsIn).some(isTwice)) return "alreadyPresenting";
  return slots !== null && talks.length + arriving.length > slots ? "sessionFull" : null;
}
