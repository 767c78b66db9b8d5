import { once } from "node:events";
import http from "node:http";
import { test as base } from "../../testing/lab";
import { services } from "../lookups/services";

/** Turns look-ups on, with one loopback server standing in for every service. `replies` is keyed by a path's start. */
export const test = base.extend({
  catalogues: async ({ runtime }, use) => {
    const catalogues = { replies: {}, requests: [] };
    const server = http.createServer((request, response) => {
      catalogues.requests.push(decodeURIComponent(request.url));
      catalogues.lastHeaders = request.headers;
      const [, reply = { status: 503 }] =
        Object.entries(catalogues.replies).find(([start]) => request.url.startsWith(start)) ?? [];
      if (!reply.stalls) response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    for (const service of Object.values(services(runtime)))
      Object.assign(service, { origin: `http://127.0.0.1:${server.address().port}`, gap: 0 });
    runtime.settings.PAPERCLUB_LOOKUPS = true;
    await use(catalogues);
    server.closeAllConnections();
    server.close();
  },
});
