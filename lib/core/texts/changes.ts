import { ChangeSet, Text } from "@codemirror/state";
import { editsByWord } from "../edits";
import type { ChangesJson, Cursor, Peer } from "./protocol";

export const textOf = (text: string) => Text.of(text.split(/\r\n?|\n/));

export const changesBetween = (before: Text, after: Text) =>
  ChangeSet.of(editsByWord(before.toString(), after.toString()), before.length);

export const changesNothing = (changes: ChangesJson) => changes.every((part) => typeof part === "number");

/** Whether the text stays one that can be stored: no half of an emoji, no NUL, and no line break within a line. */
export function isStorable(changes: ChangeSet, before: Text) {
  const splitsPair = (at: number) => /^[\udc00-\udfff]/.test(before.sliceString(at, at + 1));
  let isSound = true;
  changes.iterChanges((from, to, _from, _to, inserted) => {
    isSound &&=
      !splitsPair(from) &&
      !splitsPair(to) &&
      inserted.toJSON().every((line) => line.isWellFormed() && !/[\0\r\n]/.test(line));
  }, true);
  return isSound;
}

export const moveCursor = <Moved extends Cursor>(cursor: Moved, changes: ChangeSet): Moved => ({
  ...cursor,
  anchor: changes.mapPos(Math.min(cursor.anchor, changes.length)),
  head: changes.mapPos(Math.min(cursor.head, changes.length)),
});

/** Whoever made a change is at its end, so typing needs no word about the cursor. */
export function movePeer<Moved extends Peer>(peer: Moved, changes: ChangeSet, writerId: string | null) {
  let moved = moveCursor(peer, changes);
  if (peer.writerId === writerId)
    changes.iterChangedRanges((_from, _to, _start, end) => (moved = { ...peer, anchor: end, head: end }));
  return moved;
}
