// A live text in this tab: its writer, its way to the server, and its draft in the browser's storage.
import type { ChangeSet } from "@codemirror/state";
import { reconnect, subscribe, tell, type Subscriber } from "@/components/live/channel";
import { call, OFFLINE, type CallFailure } from "@/components/ui/call";
import { keepDraft } from "@/components/ui/drafts";
import type { TextAnswer } from "@/lib/core/live";
import {
  CURSOR_REPEAT_MS,
  type Cursor,
  type News,
  type TextKey,
  type TextRequest,
} from "@/lib/core/texts/protocol";
import { Writer, type Draft, type Overlap } from "@/lib/core/texts/writer";

const TICK_MS = 1000;
const RETRY_MS = 2000;
/** A reply that takes longer than this counts as lost. */
const PATIENCE_MS = 6000;
const HTTP_PATIENCE_MS = 30_000;
/** So that the status does not flicker with each key. */
const SETTLE_MS = 400;
const CURSOR_DELAY_MS = 80;
/** A long paste goes over HTTP, since the socket takes only small messages. */
const SOCKET_CHARACTERS = 50_000;

/** `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

export interface StoredDraft extends Draft {
  key: TextKey;
  /** The page on which it was typed. */
  path: string;
}

export interface TextState {
  /** Whether the server has everything that was typed here. */
  isSaved: boolean;
  /** Whether the text has come from the server yet. */
  isLoaded: boolean;
  /** Whether what the server lacks would survive closing the tab. */
  isKept: boolean;
  failure?: CallFailure;
  problem?: string | null;
  overlap?: Overlap;
  /** Whether an editor shows it. */
  isShown: boolean;
  /** Who else has a cursor in it. */
  names: string;
}

export interface Watcher {
  /** The text has changed other than through this watcher. */
  onChange?(changes: ChangeSet): void;
  /** Anything else may have: the state, the cursors, or the server's text. */
  onNews?(): void;
}

export class TextSession {
  readonly key: TextKey;
  readonly draftKey: string;
  readonly path: string;
  readonly writer: Writer;
  readonly watchers = new Set<Watcher>();
  state: TextState;

  private readonly subscriber: Subscriber;
  private readonly stop: () => void;
  private isOnSocket = false;
  private isCalling = false;
  private isStopped = false;
  private failure?: CallFailure;
  private problem?: string | null;
  private isKept = true;
  private hasDraft = false;
  private askedAt = 0;
  private failedAt = 0;
  private pointedAt = Date.now();
  private settling?: ReturnType<typeof setTimeout>;
  private pointing?: ReturnType<typeof setTimeout>;

  /** `onUnwanted` is called once nobody watches it and it has nothing that it can send. */
  constructor(
    readonly personId: string,
    draft: StoredDraft,
    private readonly onUnwanted: () => void,
    private readonly onNews: () => void,
  ) {
    this.key = draft.key;
    this.path = draft.path;
    this.draftKey = `${personId}:live:${randomId()}`;
    this.writer = new Writer(draft, {
      now: () => Date.now(),
      newId: randomId,
      onChange: (changes) => this.show(changes),
    });
    this.subscriber = {
      subscription: { type: "text", key: this.key },
      hear: (answer) => this.hearSocket(answer as TextAnswer),
      poll: async () => this.leaveSocket(),
    };
    this.keep();
    this.state = this.currentState();

    const unsubscribe = subscribe(this.subscriber);
    const ticking = setInterval(() => this.tick(), TICK_MS);
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("offline", () => this.tryAgain(), { signal });
    addEventListener("online", () => this.tryAgain(), { signal });
    addEventListener("beforeunload", (event) => this.isKept || event.preventDefault(), { signal });
    this.stop = () => {
      unsubscribe();
      clearInterval(ticking);
      listening.abort();
    };
    this.send();
  }

  /** Returns the function that stops watching. The session goes on until what was typed has been sent. */
  watch(watcher: Watcher) {
    this.watchers.add(watcher);
    if (watcher.onChange) this.announce();
    return () => {
      this.watchers.delete(watcher);
      if (watcher.onChange) this.announce();
    };
  }

  type(changes: ChangeSet, source: Watcher) {
    this.show(changes, source);
    this.writer.type(changes);
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = undefined;
      this.announce();
    }, SETTLE_MS);
    this.advance();
  }

  point(cursor: Cursor, byTyping: boolean) {
    this.writer.point(cursor, { byTyping });
    this.pointing ??= setTimeout(() => {
      this.pointing = undefined;
      this.send();
    }, CURSOR_DELAY_MS);
  }

  resolve(text: string) {
    this.writer.resolve(text);
    this.advance();
  }

  forget() {
    this.writer.forget();
    this.advance();
  }

  /** Asks the server anew, without waiting for the next attempt. */
  retry() {
    this.failedAt = 0;
    this.send();
  }

  /** Resolves to whether the server has everything, once it has or plainly cannot get it now. */
  delivered() {
    const start = Date.now();
    this.retry();
    return new Promise<boolean>((resolve) => {
      const check = () => {
        const { isSaved, overlap } = this.writer;
        if (!isSaved && !overlap && this.failedAt < start) return;
        unwatch();
        resolve(isSaved);
      };
      const unwatch = this.watch({ onNews: check });
      check();
    });
  }

  private show(changes: ChangeSet, source?: Watcher) {
    for (const watcher of this.watchers) if (watcher !== source) watcher.onChange?.(changes);
  }

  private advance() {
    this.send();
    this.keep();
    this.announce();
  }

  private keep() {
    const { isSaved } = this.writer;
    if (isSaved && !this.hasDraft) return;
    const draft: StoredDraft | false = !isSaved && { ...this.writer.draft, key: this.key, path: this.path };
    this.isKept = keepDraft(this.draftKey, draft) || isSaved;
    this.hasDraft = !isSaved;
  }

  private currentState(): TextState {
    const { isSaved, position, overlap, peers } = this.writer;
    const { isKept, failure, problem } = this;
    const names = [...new Set(peers.map(({ name }) => name))].sort().join(", ");
    return {
      isSaved: isSaved && !this.settling,
      isLoaded: !!position,
      isShown: [...this.watchers].some(({ onChange }) => onChange),
      isKept,
      failure,
      problem,
      overlap,
      names,
    };
  }

  private announce() {
    const state = this.currentState();
    if (Object.entries(state).some(([name, value]) => value !== this.state[name as keyof TextState]))
      this.state = state;
    for (const watcher of this.watchers) watcher.onNews?.();
    this.onNews();
  }

  private send({ evenIfEmpty = false } = {}) {
    const { writer } = this;
    if (this.isStopped || this.isCalling || Date.now() - this.failedAt < RETRY_MS) return;
    const isPoll = evenIfEmpty && writer.link === "joined";
    const request = writer.nextRequest() ?? (isPoll && { writerId: writer.id, position: writer.position });
    if (!request) return;
    // The draft must name a change before the server can have it, or a crash here would send it twice.
    if (request.push) this.keep();
    this.askedAt = Date.now();
    const fitsSocket = this.isOnSocket && JSON.stringify(request).length < SOCKET_CHARACTERS;
    if (!fitsSocket || !tell(this.subscriber, request)) void this.callWith(request);
  }

  private async callWith(request: TextRequest) {
    this.isCalling = true;
    const patience = AbortSignal.timeout(request.push ? HTTP_PATIENCE_MS : PATIENCE_MS);
    const { result, failure } = await call("text.sync", { key: this.key, ...request }, patience);
    this.isCalling = false;
    if (failure) this.fail(failure);
    else this.hear(result as News);
  }

  private hearSocket(answer: TextAnswer) {
    if ("news" in answer) return this.hear(answer.news);
    if ("failure" in answer) return this.fail(answer.failure);
    this.isOnSocket = true;
    this.writer.lose();
    this.retry();
  }

  private leaveSocket() {
    if (this.isOnSocket) this.writer.lose();
    this.isOnSocket = false;
    this.send();
  }

  private hear(news: News) {
    if (this.isStopped) return;
    this.writer.hear(news);
    if (news.problem !== undefined) this.problem = news.problem;
    // What is refused once it is sent would be refused again, so joining alone is no good news then.
    const isRefused = this.failure?.fields !== undefined && !this.writer.isSaved;
    if (!isRefused && (this.writer.link === "joined" || this.writer.overlap)) this.failure = undefined;
    this.advance();
  }

  private fail(failure: CallFailure) {
    if (this.isStopped) return;
    this.writer.lose();
    // Being out of step is mended by joining again, at the next tick.
    if (failure.code !== "conflict") {
      this.failure = failure;
      this.failedAt = Date.now();
    }
    this.announce();
  }

  private tryAgain() {
    this.failedAt = 0;
    this.leaveSocket();
    reconnect();
  }

  private tick() {
    const { writer } = this;
    const isStuck = writer.overlap || ["not_found", "forbidden"].includes(this.failure?.code ?? "");
    if (!this.watchers.size && (writer.isSaved || isStuck)) {
      this.isStopped = true;
      this.stop();
      return this.onUnwanted();
    }
    if (writer.isAwaitingReply && !this.isCalling && Date.now() - this.askedAt > PATIENCE_MS) {
      this.isOnSocket = false;
      this.fail(OFFLINE.failure as CallFailure);
      reconnect();
    }
    if (Date.now() - this.pointedAt > CURSOR_REPEAT_MS) {
      this.pointedAt = Date.now();
      writer.repeatCursor();
    }
    this.send({ evenIfEmpty: !this.isOnSocket && !document.hidden });
  }
}
