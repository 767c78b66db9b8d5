import { once } from "node:events";
import http from "node:http";
import net from "node:net";

const CREDENTIALS = "lab:p@ss";

/** A campus proxy on loopback, which wants a password and reaches only loopback. `seen` lists whom it was asked for. */
export async function startProxy() {
  const seen = [];
  const sockets = new Set();
  const admits = ({ headers }, { hostname }) =>
    hostname === "127.0.0.1" && headers["proxy-authorization"] === `Basic ${btoa(CREDENTIALS)}`;

  const server = http.createServer((request, response) => {
    const target = new URL(request.url);
    if (!admits(request, target)) return response.writeHead(407).end();
    seen.push(target.host);
    const onward = http.request(target, { method: request.method, headers: request.headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward).on("error", () => response.writeHead(502).end());
  });
  server.on("connect", (request, client) => {
    const target = new URL(`https://${request.url}`);
    if (!admits(request, target)) return client.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    seen.push(target.host);
    const onward = net.connect(Number(target.port), target.hostname, () => {
      client.write("HTTP/1.1 200 Connection established\r\n\r\n");
      client.pipe(onward).pipe(client);
    });
    onward.on("error", () => client.destroy());
    client.on("error", () => onward.destroy());
  });
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");

  const url = `http://lab:p%40ss@127.0.0.1:${server.address().port}`;
  return {
    seen,
    // By default, loopback is reached directly.
    settings: { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "intranet.example" },
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
