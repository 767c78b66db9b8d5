import type { ReadContext } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";

/** A stretch of typing with no long pause in it. */
export interface Sitting {
  /** What readers saw when it began. */
  before: string;
  /** Who has typed since it was last saved, in order. */
  authorIds: string[];
}

/** What makes a column a live text. Whatever else writes to the column need not know: editors take it in. */
export interface TextKind {
  name: string;
  /** The column of LiveText that names the row. */
  owner: "noteId" | "questionId";
  /** SQL for the row whose id is `$1`: its `text`, whether it `isBinned`, and the `authorId` of its last writer. */
  source: string;
  longest: number;
  /** What an empty text starts from in the editor. */
  template?(context: ReadContext, id: string): Promise<string>;
  /** Does the slow part of saving, and gives the part that writes. Either may refuse. */
  prepare(
    runtime: Runtime,
    id: string,
    text: string,
  ): Promise<(scope: Scope, sitting: Sitting) => Promise<void>>;
  /** Runs once, when a sitting has ended. */
  finish?(
    runtime: Runtime,
    id: string,
    before: string,
  ): Promise<((scope: Scope) => Promise<void>) | undefined>;
}

export interface Source {
  text: string;
  isBinned: boolean;
  authorId: string | null;
}

/** One live text. */
export interface Target {
  kind: TextKind;
  id: string;
}

export const keyOf = ({ kind, id }: Target) => `${kind.name}:${id}`;
