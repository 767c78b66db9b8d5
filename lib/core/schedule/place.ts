// A session has a room and a call link. The API, exports and notices also give the two as one text, its place.

export interface Venue {
  room: string | null;
  callUrl: string | null;
}

export const placeOf = ({ room, callUrl }: Venue) => [room, callUrl].filter(Boolean).join(" / ") || null;

/** Ends at a space or full-width punctuation, and leaves a closing bracket or full stop out. */
const LINK = /https?:\/\/[^\s<>"（），、；。]*[^\s<>"（），、；。.,;)\]]/i;
const EMPTY_BRACKETS = /[(（<[] *[)）>\]]/g;
const LOOSE_ENDS = /^[ /|,;:·、，；：／-]+|[ /|,;:·、，；：／-]+$/g;

/** Reads a place such as "Room 402 / https://…". */
export function splitPlace(place: string | null): Venue {
  const callUrl = place && LINK.exec(place)?.[0];
  if (!callUrl) return { room: place, callUrl: null };
  const rest = place.replace(callUrl, "").replace(EMPTY_BRACKETS, "").replace(/ +/g, " ");
  return { room: rest.replace(LOOSE_ENDS, "") || null, callUrl };
}
