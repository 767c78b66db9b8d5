// One process's copy of a live text, with the editors that listen to it. The database decides the order of
// changes, so any number of processes can hold one, and a copy that has fallen behind only costs a second try.
import { EventEmitter } from "node:events";
import { ChangeSet, Text } from "@codemirror/state";
import pLimit from "p-limit";
import { AppError, fieldError, found, isAppError, type Wording } from "@/lib/core/errors";
import {
  changesBetween,
  changesNothing,
  isStorable,
  moveCursor,
  movePeer,
  textOf,
} from "@/lib/core/texts/changes";
import { CURSOR_REPEAT_MS, type Change, type Cursor, type News } from "@/lib/core/texts/protocol";
import type { Peer, Position, TextRequest } from "@/lib/core/texts/protocol";
import { sendSignal } from "@/lib/platform/db/listen";
import { newId } from "@/lib/platform/ids";
import type { ReadContext } from "@/lib/platform/operation";
import { processState, type Runtime } from "@/lib/platform/runtime";
import { keyOf, type Target } from "./kind";
import { appendToLog, beginLog, readLog, RECENT_CHANGES, type Entry, type State } from "./log";

/** A template that has stood untouched for this long gives way to that of whoever comes next. */
const TEMPLATE_MS = 10 * 60_000;
const MOST_PEERS = 200;

export type RoomNews = Omit<News, "problem"> & { problem?: Wording | null };

export interface Listener {
  hear(news: RoomNews): void;
  /** It has been dropped, and must join again. */
  fail(error: AppError): void;
}

/** What processes tell one another: that a log has grown, or where a cursor is. */
export interface Signal {
  key: string;
  from: string;
  peer?: { writerId: string; name: string; position: Position; cursor: Cursor | null };
}

export const rooms = processState("live texts", () => ({
  processId: newId(),
  open: new Map<string, Room>(),
  events: new EventEmitter<{ typed: [Room] }>(),
}));

export function roomOf(runtime: Runtime, target: Target) {
  const { open } = rooms(runtime);
  const room = open.get(keyOf(target)) ?? new Room(runtime, target);
  open.set(room.key, room);
  return room;
}

const outOfStep = () => new AppError("conflict", "typing.outOfStep");

export class Room {
  readonly key: string;
  readonly listeners = new Set<Listener>();
  private text = Text.empty;
  /** Never empty once the log has been read. */
  private recent: Change[] = [];
  private state?: State;
  private peers: (Peer & { seenAt: number })[] = [];
  private readonly inTurn = pLimit(1);
  private nextRefresh?: Promise<void>;

  constructor(
    private readonly runtime: Runtime,
    readonly target: Target,
  ) {
    this.key = keyOf(target);
  }

  /** Whether readers have none of it yet. */
  get isUnwritten() {
    return this.state?.isEmpty ?? false;
  }

  get isIdle() {
    return (
      !this.listeners.size &&
      !(this.inTurn.activeCount + this.inTurn.pendingCount) &&
      !this.shownPeers().length
    );
  }

  /** Takes in what has happened elsewhere. A burst of calls is one look. */
  refresh() {
    return (this.nextRefresh ??= this.inTurn(async () => {
      this.nextRefresh = undefined;
      await this.catchUp().catch((error: unknown) => {
        this.dropListeners(isAppError(error) ? error : outOfStep());
      });
    }));
  }

  /** The text with every change so far, even in the bin. */
  current() {
    return this.inTurn(async () => {
      const { textSeq, savedSeq, isBinned } = await this.catchUp();
      return { text: this.text.toString(), seq: this.head.seq, textSeq, savedSeq, isBinned };
    });
  }

  /** Answers a writer. One that joins with a listener hears the answer there, and every change after it. */
  answer(context: ReadContext, request: TextRequest, listener?: Listener) {
    const { writerId, position, join, push, cursor } = request;
    return this.inTurn(async (): Promise<RoomNews> => {
      const isCurrent = this.state && listener && this.listeners.has(listener) && !join;
      if (!isCurrent && (await this.catchUp()).isBinned) throw new AppError("not_found");
      const joined = join && (await this.admit(context, request, join));
      if (cursor && position) this.point({ writerId, name: context.actor.name, position, cursor });
      if (push) await this.push(context, request, push);

      if (isCurrent) return {};
      const changes = this.since(position);
      if (!changes && !joined) throw outOfStep();
      const whole = () => ({
        text: this.text.toString(),
        position: this.head,
        hasLanded: !!joined?.hasLanded,
      });
      const news = {
        joined: joined && { turn: joined.turn, names: joined.names, snapshot: changes ? undefined : whole() },
        changes,
        peers: this.shownPeers(),
        problem: this.state?.problem ?? null,
      };
      if (listener) this.listeners.add(listener);
      listener?.hear(news);
      return news;
    });
  }

  leave(listener: Listener, writerId: string) {
    this.listeners.delete(listener);
    if (this.peers.some((peer) => peer.writerId === writerId))
      this.point({ writerId, name: "", position: this.head, cursor: null });
  }

  async hearSignal({ peer }: Signal) {
    if (!peer || peer.position.seq > this.head.seq) await this.refresh();
    if (peer) this.placePeer(peer);
  }

  private get head(): Position {
    const { seq = 0, id = "" } = this.recent.at(-1) ?? {};
    return { seq, id };
  }

  /** The changes after a position, if that is in the recent log. */
  private since(position: Position | null) {
    const index = (position?.seq ?? 0) - (this.recent[0]?.seq ?? 0);
    return position && this.recent[index]?.id === position.id ? this.recent.slice(index + 1) : undefined;
  }

  private tell(news: RoomNews) {
    for (const listener of this.listeners) listener.hear(news);
  }

  private dropListeners(error: AppError) {
    for (const listener of this.listeners) listener.fail(error);
    this.listeners.clear();
  }

  private take(changes: Change[]) {
    for (const change of changes) {
      const set = ChangeSet.fromJSON(change.changes);
      this.text = set.apply(this.text);
      this.peers = this.peers.map((peer) => movePeer(peer, set, change.writerId));
      this.recent.push(change);
    }
    if (this.recent.length > 2 * RECENT_CHANGES) this.recent = this.recent.slice(-RECENT_CHANGES);
    if (changes.length) this.tell({ changes });
  }

  private async append(entry: Entry) {
    const { head } = this;
    if (!(await appendToLog(this.runtime, this.key, head, entry, this.signal()))) return false;
    const { id, writerId, changes } = entry;
    this.take([{ seq: head.seq + 1, id, writerId, changes }]);
    return true;
  }

  private async load() {
    this.dropListeners(outOfStep());
    this.recent = [];
    this.peers = [];
    await beginLog(this.runtime, this.target);
    const state = found(await readLog(this.runtime, this.target));
    const { changes, textSeq } = state;
    // Trimming leaves gaps in the old part.
    const start = changes.findLastIndex(({ seq }, index) => changes[index - 1]?.seq !== seq - 1);
    this.text = textOf(state.text ?? "");
    this.recent = changes.slice(start).filter(({ seq }) => seq <= textSeq);
    this.take(changes.filter(({ seq }) => seq > textSeq));
    return state;
  }

  private async readOn() {
    if (!this.recent.length) return this.load();
    const { head } = this;
    const state = await readLog(this.runtime, this.target, head);
    if (state?.changes[0]?.id !== head.id || state.changes.some(({ seq }, index) => seq !== head.seq + index))
      return this.load();
    this.take(state.changes.slice(1));
    return state;
  }

  private async catchUp() {
    for (;;) {
      const problemBefore = JSON.stringify(this.state?.problem ?? null);
      this.state = undefined;
      const state = await this.readOn();
      if (JSON.stringify(state.problem) !== problemBefore) this.tell({ problem: state.problem });
      if (state.outside) await this.takeIn(state, state.outside);
      else {
        this.state = { ...state, text: null, changes: [] };
        if (state.isBinned) this.dropListeners(new AppError("not_found"));
        return state;
      }
    }
  }

  /** Makes someone's write to the column a change in the log, around whatever has been typed since it was saved. */
  private takeIn(
    { typedSeq, savedSeq, textSeq }: State,
    { before, after, authorId }: NonNullable<State["outside"]>,
  ) {
    const base = typedSeq > savedSeq ? textOf(before) : this.text;
    const changes = changesBetween(base, textOf(after)).map(changesBetween(base, this.text));
    const takenIn = { text: changes.apply(this.text).toString(), stored: after, textSeq };
    return this.append({ id: newId(), writerId: null, authorId, changes: changes.toJSON(), takenIn });
  }

  private async admit(context: ReadContext, request: TextRequest, join: NonNullable<TextRequest["join"]>) {
    const { writerId, position } = request;
    if (!position) await this.offerTemplate(context);
    const hasLanded = join.unconfirmed !== undefined && (await this.settle(writerId, join.unconfirmed));
    const others = position
      ? await this.runtime.db.person.findMany({
          where: { liveChanges: { some: this.byOthersAfter(position, writerId) } },
          select: { name: true },
          orderBy: { name: "asc" },
        })
      : [];
    return { turn: join.turn, hasLanded, names: others.map(({ name }) => name) };
  }

  private byOthersAfter({ seq }: Position, writerId: string) {
    return { key: this.key, seq: { gt: seq }, OR: [{ writerId: null }, { writerId: { not: writerId } }] };
  }

  /** It is a change in the log, so everyone starts from the same one, whatever their language. */
  private async offerTemplate(context: ReadContext) {
    const { kind, id } = this.target;
    if (!kind.template || !this.state?.isEmpty || this.state.typedSeq > this.state.savedSeq) return;
    const isInUse = this.listeners.size > 0 || +context.now - +this.state.changedAt < TEMPLATE_MS;
    if (this.head.seq > 1 && isInUse) return;
    const changes = changesBetween(this.text, textOf(await kind.template(context, id)));
    if (changes.empty) return;
    if (!(await this.append({ id: newId(), writerId: null, authorId: null, changes: changes.toJSON() })))
      await this.catchUp();
  }

  /** Whether a change has landed. If not, an empty one takes its id, so that it cannot arrive late. */
  private async settle(writerId: string, id: string) {
    for (;;) {
      const landed = await this.runtime.db.liveChange.findFirst({ where: { key: this.key, id } });
      if (landed) {
        await this.catchUp();
        return !changesNothing(landed.changes as Change["changes"]);
      }
      const changes = ChangeSet.empty(this.text.length).toJSON();
      if (await this.append({ id, writerId, authorId: null, changes })) return false;
      await this.catchUp();
    }
  }

  private async push({ actor }: ReadContext, request: TextRequest, push: NonNullable<TextRequest["push"]>) {
    for (;;) {
      const missed = this.since(request.position);
      if (!missed) throw outOfStep();
      if (missed.some(({ id }) => id === push.id)) return;
      const changes = this.rebased(ChangeSet.fromJSON(push.changes), missed).toJSON();
      const entry = { id: push.id, writerId: request.writerId, authorId: actor.id, changes, isTyped: true };
      if (await this.append(entry)) return void rooms(this.runtime).events.emit("typed", this);
      await this.catchUp();
    }
  }

  private rebased(pushed: ChangeSet, missed: Change[]) {
    const others = missed.map(({ changes }) => ChangeSet.fromJSON(changes));
    if (pushed.length !== (others[0] ?? this.text).length) throw outOfStep();
    const changes = others.reduce((mine, theirs) => mine.map(theirs), pushed);
    if (!isStorable(changes, this.text)) throw fieldError("invalid", "push", "errors.brokenCharacter");
    // A text somewhat past its limit is kept, though not shown, so that it can be shortened in place.
    const limit = this.target.kind.longest;
    if (changes.newLength > Math.max(2 * limit, changes.length))
      throw fieldError("too_large", "push", "errors.tooLong", { limit });
    return changes;
  }

  private signal(peer?: Signal["peer"]) {
    return JSON.stringify({ key: this.key, from: rooms(this.runtime).processId, peer } satisfies Signal);
  }

  private point(peer: NonNullable<Signal["peer"]>) {
    this.placePeer(peer);
    sendSignal(this.runtime, this.signal(peer));
  }

  private placePeer({ writerId, name, position, cursor }: NonNullable<Signal["peer"]>) {
    const missed = this.since(position);
    this.peers = this.peers.filter((peer) => peer.writerId !== writerId).slice(-MOST_PEERS);
    if (cursor && missed) {
      const peer = missed.reduce(
        (moved, change) => movePeer(moved, ChangeSet.fromJSON(change.changes), change.writerId),
        { ...cursor, writerId, name, seenAt: +this.runtime.now() },
      );
      this.peers.push(moveCursor(peer, ChangeSet.empty(this.text.length)));
    }
    this.tell({ peers: this.shownPeers() });
  }

  private shownPeers(): Peer[] {
    const oldest = +this.runtime.now() - 2.5 * CURSOR_REPEAT_MS;
    return this.peers.flatMap(({ seenAt, ...peer }) => (seenAt > oldest ? peer : []));
  }
}
