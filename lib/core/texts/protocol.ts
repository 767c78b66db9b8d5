// A live text is one that is saved while it is typed, by any number of people. The server keeps its changes in
// one order. Each writer has at most one change on its way, and both ends move it past the others' changes one at
// a time, in that order, so that they reach the same text.

/** A note's summary, a note's title, or a question's answer. */
export type TextKey = `${"note" | "title" | "answer"}:${string}`;

/** CodeMirror's form of a change set: a length to keep, or a length to replace and the lines to put there. */
export type ChangesJson = (number | [number, ...string[]])[];

/** A place in a text's log. The id tells it from the same number in a log that a backup has replaced. */
export interface Position {
  seq: number;
  id: string;
}

export interface Change extends Position {
  /** Null for what was not typed, such as a script's save. */
  writerId: string | null;
  changes: ChangesJson;
}

export interface Cursor {
  anchor: number;
  head: number;
}

/** Someone's cursor, in the text as it is at the end of the log. */
export interface Peer extends Cursor {
  writerId: string;
  name: string;
}

export interface TextRequest {
  /** One editor in one tab. */
  writerId: string;
  /** What the writer has heard up to. Null at first. */
  position: Position | null;
  /** Begins, or begins again after a loss. A change still `unconfirmed` has landed by the reply, or never will. */
  join?: { turn: number; unconfirmed?: string };
  push?: { id: string; changes: ChangesJson };
  cursor?: Cursor;
}

export interface Joined {
  turn: number;
  /** The whole text, for a writer whose position is not in the recent log. */
  snapshot?: { text: string; position: Position; hasLanded: boolean };
  /** Who else has written since that position. */
  names: string[];
}

export interface News {
  joined?: Joined;
  changes?: Change[];
  peers?: Peer[];
  /** Why readers are not shown the newest text, though the server has it. Null when they are. */
  problem?: string | null;
}

/** A cursor is told again this often, and dropped when it has been missed twice. */
export const CURSOR_REPEAT_MS = 15_000;
