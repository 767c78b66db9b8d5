// This tab's WebSocket. It is open while anything subscribes. While it is down, subscribers ask over HTTP instead,
// so pages stay current, more slowly, behind a proxy that passes no WebSockets.
import {
  HEARTBEAT_MS,
  LIVE_PATH,
  type ServerMessage,
  type Subscription,
  type TabMessage,
} from "@/lib/core/live";
import type { TextRequest } from "@/lib/core/texts/protocol";

export interface Subscriber {
  subscription: Subscription;
  hear(result: unknown): void;
  poll(): Promise<unknown>;
}

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

const subscribers = new Map<number, Subscriber>();
let lastId = 0;
let socket: WebSocket | undefined;
let failures = 0;
/** Until the next attempt or, on an open socket, until it counts as lost. */
let timer: ReturnType<typeof setTimeout> | undefined;

const isOpen = () => socket?.readyState === WebSocket.OPEN;
const send = (message: TabMessage) => isOpen() && socket?.send(JSON.stringify(message));
const pollAll = () => Promise.all([...subscribers.values()].map((subscriber) => subscriber.poll()));

function wait(milliseconds: number, then: () => void) {
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
}

function disconnect() {
  clearTimeout(timer);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = undefined;
}

function retry() {
  disconnect();
  if (!document.hidden) void pollAll();
  wait(Math.min(FIRST_RETRY_MS * 2 ** failures++, SLOWEST_RETRY_MS), connect);
}

function connect() {
  disconnect();
  socket = new WebSocket(location.origin.replace("http", "ws") + LIVE_PATH);
  wait(SLOWEST_RETRY_MS, retry);
  socket.onclose = retry;
  socket.onopen = () => {
    wait(2 * HEARTBEAT_MS, retry);
    for (const [id, { subscription }] of subscribers) send({ id, ...subscription });
  };
  socket.onmessage = ({ data }) => {
    failures = 0;
    wait(2 * HEARTBEAT_MS, retry);
    const { id = 0, result }: ServerMessage = JSON.parse(data);
    subscribers.get(id)?.hear(result);
  };
}

/** Returns the function that ends the subscription. */
export function subscribe(subscriber: Subscriber) {
  const id = ++lastId;
  subscribers.set(id, subscriber);
  if (subscribers.size === 1) connect();
  else if (isOpen()) send({ id, ...subscriber.subscription });
  else if (failures) void subscriber.poll();
  return () => {
    if (subscribers.delete(id)) send({ id, type: "stop" });
    if (!subscribers.size) disconnect();
  };
}

/** Sends a live text's request on its subscription. Returns whether the socket was open. */
export function tell(subscriber: Subscriber, request: TextRequest) {
  for (const [id, one] of subscribers) if (one === subscriber) send({ id, type: "tell", request });
  return isOpen();
}

/** For when the socket has stopped answering, or the network has come back. */
export const reconnect = () => void (subscribers.size && retry());

/** Resolves once everything that is followed shows the writes made so far. */
export async function catchUp() {
  if (!isOpen()) return void (await pollAll());
  await new Promise<void>((resolve) => {
    const end = subscribe({ subscription: { type: "sync" }, hear, poll: async () => hear() });
    // A socket that died unnoticed must not leave a sent comment waiting.
    const patience = setTimeout(retry, SLOWEST_RETRY_MS);
    function hear() {
      clearTimeout(patience);
      end();
      resolve();
    }
  });
}

/** For after a write whose effect would otherwise wait for the next attempt. */
export const pollIfDown = () => void (failures && !isOpen() && pollAll());
