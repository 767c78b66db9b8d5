// Where a meeting is. A place means the same on a screen of any size.
import type { Rect } from "../reader/geometry";

/** A point in a page of a PDF or a block of a write-up, as fractions of its width and height. */
export type Spot = { part: number; x: number; y: number };

export type Place = {
  /** Null is the opening, with the tasks from earlier meetings. */
  talkId: string | null;
  questionId: string | null;
  /** The slides, the paper or the write-up, whose id is its talk's. Null shows only the title or the question. */
  sheetId: string | null;
  /** The page at which each PDF lies open, so that the slides go on where a question interrupted them. */
  pages: Record<string, number>;
  /** From 0 at the top to 1 at the bottom. Null is at the question's passage, or else the top. */
  scroll: number | null;
  /** What the leader points at. */
  spot: Spot | null;
};

/** What a question is about. */
export type Passage = {
  sheetId: string;
  page: number;
  rects: Rect[];
  /** Given when the rectangles cover only its caption, such as "table 2". */
  label?: string;
};

export const OPENING: Place = {
  talkId: null,
  questionId: null,
  sheetId: null,
  pages: {},
  scroll: null,
  spot: null,
};

export const pageAt = ({ sheetId, pages }: Place) => (sheetId && pages[sheetId]) || 1;

export const onSheet = (place: Place, sheetId: string | null, page?: number): Place => ({
  ...place,
  sheetId,
  pages: sheetId && page ? { ...place.pages, [sheetId]: page } : place.pages,
  scroll: null,
  spot: null,
});

export interface Progress {
  place: Place;
  cameUp: string[];
}

export function movedTo({ cameUp }: Pick<Progress, "cameUp">, place: Place): Progress {
  const shown = [place.talkId, place.questionId].filter((id) => id !== null);
  return { place, cameUp: [...new Set([...cameUp, ...shown])] };
}
