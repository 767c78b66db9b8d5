// What travels on the WebSocket that each tab holds open. A tab subscribes, under a number of its own choosing.
import type { Failure } from "./api";
import type { Subject } from "./subjects";
import type { News, TextKey, TextRequest } from "./texts/protocol";

export const LIVE_PATH = "/api/live";

/** Proxies close a connection that stays silent, and a tab takes a longer silence for a lost one. */
export const HEARTBEAT_MS = 20_000;

export type Subscription =
  /** Answered once, when one of the subjects has been touched after `clock`. */
  | { type: "watch"; clock: number; subjects: Subject[] }
  /** Answered with a query's result, and again whenever that differs. */
  | { type: "follow"; operation: string; input: unknown }
  /** Answered with `TextAnswer`s. Once it is ready, the tab can `tell` it requests. */
  | { type: "text"; key: TextKey }
  /** Answered once, after every other subscription has heard of the writes made so far. */
  | { type: "sync" };

export type TabMessage = { id: number } & (
  Subscription | { type: "tell"; request: TextRequest } | { type: "stop" }
);

export type TextAnswer = { isReady: true } | { news: News } | { failure: Failure };

/** A heartbeat has no id. */
export interface ServerMessage {
  id?: number;
  result?: unknown;
}
