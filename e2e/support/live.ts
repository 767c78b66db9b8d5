import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Writer } from "../../lib/core/texts/writer";

export const cookieOf = async (context) =>
  (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");

/** A tab's end of the live channel. Rejects with the status of a refusal. */
export async function openChannel(url, cookie, origin = url) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/live`, { headers: { cookie, origin } });
  await once(socket, "open");
  const listeners = new Map();
  socket.on("message", (data) => {
    const { id, result } = JSON.parse(data);
    listeners.get(id)?.(result);
  });
  return {
    socket,
    isClosed: () => socket.readyState === WebSocket.CLOSED,
    /** Returns the list to which the answers are added. */
    subscribe(subscription, onAnswer = () => {}) {
      const answers = [];
      const id = listeners.size + 1;
      listeners.set(id, (result) => (answers.push(result), onAnswer(result)));
      socket.send(JSON.stringify({ id, ...subscription }));
      return answers;
    },
  };
}

/** An editor without a browser. Whenever its socket closes, it connects again to the address that `urlOf` gives. */
export async function joinText(urlOf, cookie, key, onChange = () => {}) {
  const draft = { writerId: randomUUID(), position: null, confirmed: "", heardAt: 0 };
  const writer = new Writer(draft, { now: Date.now, newId: randomUUID, onChange });
  let socket;
  let isReady = false;
  let isClosed = false;

  function send() {
    const request = isReady && writer.nextRequest();
    if (request) socket.send(JSON.stringify({ id: 1, type: "tell", request }));
  }

  async function connect() {
    isReady = false;
    writer.lose();
    const channel = !isClosed && (await openChannel(urlOf(), cookie).catch(() => {}));
    if (!channel) return void (isClosed || setTimeout(connect, 100));
    socket = channel.socket.on("error", () => {}).on("close", connect);
    channel.subscribe({ type: "text", key }, ({ news, failure }) => {
      isReady = true;
      if (failure) writer.lose();
      if (news) writer.hear(news);
      send();
    });
  }

  await connect();
  while (writer.link !== "joined") await sleep(5);
  const cut = () => socket.terminate();
  return { writer, send, cut, close: () => ((isClosed = true), cut()) };
}
