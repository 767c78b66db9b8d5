import { once } from "node:events";
import { WebSocket } from "ws";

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
