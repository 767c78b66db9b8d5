// One editor's copy of a live text. It knows no network, storage or screen: ask it for `nextRequest`, give it
// what the server says, and call `lose` whenever a message may have gone missing.
import { ChangeSet, type Text } from "@codemirror/state";
import { isAgreed, mergeTexts, type Region } from "../merge";
import { changesBetween, changesNothing, moveCursor, movePeer, textOf } from "./changes";
import type { Change, ChangesJson, Cursor, Joined, News, Peer, Position, TextRequest } from "./protocol";

/** After a shorter silence, changes are woven together as if it had not happened. */
const APART_MS = 30_000;

/** All that is needed to go on after a crash. */
export interface Draft {
  writerId: string;
  position: Position | null;
  confirmed: string;
  sent?: { id: string; changes: ChangesJson };
  unsent?: ChangesJson;
  heardAt: number;
}

/** Passages that were written differently here and elsewhere, during a time apart. */
export interface Overlap {
  regions: Region[];
  names: string[];
  theirs: Text;
  position: Position;
}

interface Surroundings {
  now(): number;
  newId(): string;
  /** The text has changed other than by `type`. */
  onChange(changes: ChangeSet): void;
}

export class Writer {
  readonly id: string;
  /** What its person sees: `confirmed`, then `sent`, then `unsent`. */
  text: Text;
  position: Position | null;
  overlap?: Overlap;
  link: "lost" | "joining" | "joined" = "lost";

  private confirmed: Text;
  private sent?: { id: string; changes: ChangeSet };
  private unsent: ChangeSet;
  private heardAt: number;
  private turn = 0;
  private others: Peer[] = [];
  private cursor?: Cursor;
  private isCursorTold = true;

  constructor(
    draft: Draft,
    private readonly surroundings: Surroundings,
  ) {
    this.id = draft.writerId;
    this.position = draft.position;
    this.heardAt = draft.heardAt;
    this.confirmed = textOf(draft.confirmed);
    this.sent = draft.sent && { id: draft.sent.id, changes: ChangeSet.fromJSON(draft.sent.changes) };
    const afterSent = this.sent?.changes.apply(this.confirmed) ?? this.confirmed;
    this.unsent = draft.unsent ? ChangeSet.fromJSON(draft.unsent) : ChangeSet.empty(afterSent.length);
    this.text = this.unsent.apply(afterSent);
  }

  get isSaved() {
    return !this.sent && this.unsent.empty;
  }

  get isAwaitingReply() {
    return this.link === "joining" || (this.link === "joined" && this.sent !== undefined);
  }

  get draft(): Draft {
    return {
      writerId: this.id,
      position: this.position,
      confirmed: this.confirmed.toString(),
      sent: this.sent && { id: this.sent.id, changes: this.sent.changes.toJSON() },
      unsent: this.unsent.toJSON(),
      heardAt: this.heardAt,
    };
  }

  /** The others' cursors in `text`. */
  get peers() {
    const { unconfirmed } = this;
    return this.others.map((peer) => moveCursor(peer, unconfirmed));
  }

  private get unconfirmed() {
    return this.sent?.changes.compose(this.unsent) ?? this.unsent;
  }

  type(changes: ChangeSet) {
    this.text = changes.apply(this.text);
    this.unsent = this.unsent.compose(changes);
    this.cursor &&= moveCursor(this.cursor, changes);
    if (this.overlap) this.merge(this.overlap);
  }

  /** Gives up what the server does not have, which another tab has taken over. */
  forget() {
    const undo = this.unconfirmed.invert(this.confirmed);
    this.sent = this.overlap = undefined;
    this.unsent = ChangeSet.empty(this.confirmed.length);
    this.show(undo);
    this.lose();
  }

  /** The others work out for themselves where typing leaves a cursor that they know of. */
  point(cursor: Cursor, { byTyping = false } = {}) {
    if (!byTyping || !this.cursor) this.isCursorTold = false;
    this.cursor = cursor;
  }

  repeatCursor() {
    this.isCursorTold = false;
  }

  lose() {
    this.link = "lost";
    this.others = [];
  }

  /** What to tell the server now, if anything. */
  nextRequest(): TextRequest | undefined {
    if (this.overlap || this.isAwaitingReply) return;
    const request: TextRequest = { writerId: this.id, position: this.position };
    if (this.link === "lost") {
      this.link = "joining";
      this.isCursorTold = false;
      return { ...request, join: { turn: ++this.turn, unconfirmed: this.sent?.id } };
    }
    if (this.cursor && !this.isCursorTold) {
      request.cursor = moveCursor(this.cursor, this.unsent.invert(this.confirmed));
      this.isCursorTold = true;
    }
    if (!this.unsent.empty) {
      this.sent = { id: this.surroundings.newId(), changes: this.unsent };
      this.unsent = ChangeSet.empty(this.text.length);
      request.push = { id: this.sent.id, changes: this.sent.changes.toJSON() };
    }
    return request.push || request.cursor ? request : undefined;
  }

  hear({ joined, changes = [], peers }: News) {
    if (joined ? this.link !== "joining" || joined.turn !== this.turn : this.link !== "joined") return;
    this.link = "joined";
    if (joined) this.catchUp(joined, changes);
    else this.take(changes);
    if (this.link !== "joined") return;
    this.heardAt = this.surroundings.now();
    if (peers) this.others = peers.filter(({ writerId }) => writerId !== this.id);
  }

  /** Ends an overlap with the text that its person chose. */
  resolve(text: string) {
    if (!this.overlap) return;
    const { theirs, position } = this.overlap;
    this.heardAt = this.surroundings.now();
    this.restart(theirs, position, textOf(text));
  }

  private take(changes: Change[]) {
    for (const change of changes) {
      const expected = (this.position?.seq ?? 0) + 1;
      if (change.seq < expected) continue;
      const set = ChangeSet.fromJSON(change.changes);
      if (change.seq > expected || set.length !== this.confirmed.length) return this.lose();
      const before = this.confirmed;
      this.confirmed = set.apply(before);
      this.position = { seq: change.seq, id: change.id };
      this.others = this.others.map((peer) => movePeer(peer, set, change.writerId));
      if (change.id === this.sent?.id) this.confirm(set, this.sent.changes.apply(before));
      else if (!set.empty) this.weave(set);
    }
  }

  /** An empty change in place of mine means that mine will never land, and must be sent anew. */
  private confirm(landed: ChangeSet, expected: Text) {
    if (landed.empty) this.unsent = this.unconfirmed;
    else if (!expected.eq(this.confirmed)) this.unsent = changesBetween(this.confirmed, this.text);
    this.sent = undefined;
  }

  private weave(theirs: ChangeSet) {
    const pastSent = this.sent ? theirs.map(this.sent.changes, true) : theirs;
    const pastAll = pastSent.map(this.unsent, true);
    if (this.sent) this.sent.changes = this.sent.changes.map(theirs);
    this.unsent = this.unsent.map(pastSent);
    this.show(pastAll);
  }

  private show(changes: ChangeSet) {
    this.text = changes.apply(this.text);
    this.cursor &&= moveCursor(this.cursor, changes);
    if (!changes.empty) this.surroundings.onChange(changes);
  }

  private catchUp({ snapshot, names }: Joined, changes: Change[]) {
    if (snapshot) {
      if (snapshot.hasLanded && this.sent) {
        this.confirmed = this.sent.changes.apply(this.confirmed);
        this.sent = undefined;
        // That text was never at any place in the log.
        this.position &&= { seq: this.position.seq, id: "none" };
      }
      return this.merge({ theirs: textOf(snapshot.text), position: snapshot.position, names });
    }
    const mine = changes.findIndex(
      (change) => change.id === this.sent?.id && !changesNothing(change.changes),
    );
    this.take(changes.slice(0, mine + 1));
    const missed = changes.slice(mine + 1);
    const last = missed.at(-1);
    if (!last || this.isSaved || this.surroundings.now() - this.heardAt < APART_MS) return this.take(missed);
    const theirs = missed.reduce((text, one) => ChangeSet.fromJSON(one.changes).apply(text), this.confirmed);
    this.merge({ theirs, position: { seq: last.seq, id: last.id }, names });
  }

  private merge(elsewhere: Omit<Overlap, "regions">) {
    const { theirs, position } = elsewhere;
    this.unsent = this.unconfirmed;
    this.sent = undefined;
    const regions = mergeTexts(this.confirmed.toString(), this.text.toString(), theirs.toString());
    if (regions.every(isAgreed)) return this.restart(theirs, position, textOf(regions.join("")));
    this.overlap = { ...elsewhere, regions };
    this.lose();
  }

  private restart(confirmed: Text, position: Position, text: Text) {
    this.overlap = undefined;
    this.confirmed = confirmed;
    this.position = position;
    this.unsent = changesBetween(confirmed, text);
    this.show(changesBetween(this.text, text));
  }
}
