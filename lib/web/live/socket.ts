// A WebSocket for each tab. Browsers do not count these among a site's six connections, as they do event streams.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer, type WebSocket } from "ws";
import { HEARTBEAT_MS } from "@/lib/core/live";
import { ledgerAt } from "@/lib/platform/changes/ledger";
import { relayChanges } from "@/lib/platform/db/listen";
import type { Caller } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { changes } from "@/lib/platform/scope";
import { callerForCookies } from "../login-cookie";
import { audienceOf, type Tab } from "./audience";
import { follow, sync, tabMessage, watch, type Subscribing } from "./subscriptions";
import { text } from "./text";

const LIMITS = { messageBytes: 200_000, unsentBytes: 8_000_000, subscriptions: 500, tabsPerLogin: 200 };

/** Any site can open a WebSocket with the lab's cookie, but the browser says which site it was. */
function isFromOurPage({ headers }: IncomingMessage, { settings }: Runtime) {
  const origin = URL.parse(headers.origin ?? "");
  return origin !== null && (origin.origin === settings.PAPERCLUB_URL || origin.host === headers.host);
}

export function startLiveUpdates(runtime: Runtime) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const audience = audienceOf(runtime);
  const silent = new WeakSet<WebSocket>();
  const stopping = new AbortController();

  async function subscriptionFor(tab: Tab, caller: Caller, message: Subscribing) {
    switch (message.type) {
      case "watch":
        await (await ledgerAt(caller)).reachBack(message.clock);
        return watch(message, caller.actor);
      case "follow":
        return follow(message);
      case "text":
        return text(message.key, (json) => tab.send(message.id, json));
      case "sync":
        return sync();
    }
  }

  async function receive(tab: Tab, caller: Caller, json: string) {
    const message = tabMessage.parse(JSON.parse(json));
    const earlier = tab.subscriptions.get(message.id);
    if (message.type === "tell") return earlier?.hear?.(message.request);
    earlier?.end?.();
    if (message.type === "stop") return void tab.subscriptions.delete(message.id);
    if (tab.subscriptions.size >= LIMITS.subscriptions) return tab.close();
    tab.subscriptions.set(message.id, await subscriptionFor(tab, caller, message));
    audience.update();
  }

  function welcome(socket: WebSocket, caller: Caller, loginId: string) {
    const tab: Tab = {
      loginId,
      subscriptions: new Map(),
      send(id, json) {
        if (socket.bufferedAmount > LIMITS.unsentBytes) socket.terminate();
        else socket.send(`{"id":${id},"result":${json}}`);
      },
      close: () => socket.terminate(),
    };
    let inOrder = Promise.resolve();
    socket.on("message", (data) => {
      inOrder = inOrder.then(() => receive(tab, caller, String(data))).catch(tab.close);
    });
    socket.on("pong", () => silent.delete(socket)).on("error", tab.close);
    socket.on("close", () => {
      audience.tabs.delete(tab);
      for (const subscription of tab.subscriptions.values()) subscription.end?.();
    });
    audience.tabs.add(tab);
  }

  async function accept(request: IncomingMessage, stream: Duplex, head: Buffer) {
    const refuse = (status: string) => stream.end(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n`);
    if (!isFromOurPage(request, runtime)) return refuse("403 Forbidden");
    const caller = await callerForCookies(runtime, request.headers.cookie);
    const loginId = caller?.actor.loginId;
    if (!caller || !loginId) return refuse("401 Unauthorized");
    if ([...audience.tabs].filter((tab) => tab.loginId === loginId).length >= LIMITS.tabsPerLogin)
      return refuse("429 Too Many Requests");
    sockets.handleUpgrade(request, stream, head, (socket) => welcome(socket, caller, loginId));
  }

  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      silent.add(socket);
      // A page's script cannot see a ping.
      socket.send("{}", () => socket.ping());
    }
    // Catches up on a round that failed while the database was away.
    audience.update();
    if (audience.tabs.size) audience.closeEndedLogins().catch(() => {});
  }, HEARTBEAT_MS);
  changes(runtime).on("change", audience.update);
  void relayChanges(runtime, stopping.signal);

  return {
    upgrade(request: IncomingMessage, stream: Duplex, head: Buffer) {
      stream.on("error", () => stream.destroy());
      accept(request, stream, head).catch(() => stream.destroy());
    },
    stop() {
      stopping.abort();
      clearInterval(heartbeat);
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
