import { once } from "node:events";
import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { proxyFor, request } from "./outgoing";
import { readSettings } from "./settings";
import { startProxy } from "./testing/proxy";

test.for([
  [undefined, "https://arxiv.example/a", true],
  [undefined, "https://localhost:8065/hooks/a", false],
  [undefined, "https://[::1]/", false],
  ["*", "https://arxiv.example/", false],
  ["uni.example", "https://chat.uni.example/", false],
  ["a.example, .UNI.example", "https://uni.example/", false],
  ["*.uni.example", "https://chat.uni.example/", false],
  ["uni.example", "https://otheruni.example/", true],
  ["uni.example:443", "https://uni.example/", false],
  ["uni.example:8443", "https://uni.example/", true],
  ["10.0.0.0/8", "https://10.1.2.3/", false],
  ["10.0.0.0/8,10.0.0.0/99", "https://11.1.2.3/", true],
])("with NO_PROXY=%s, %s goes through the proxy: %s", ([no_proxy, url, isProxied]) => {
  const settings = readSettings({ https_proxy: "proxy.example:3128", no_proxy });
  expect(proxyFor(settings, new URL(url))).toBe(isProxied ? "http://proxy.example:3128" : undefined);
});

async function silentServer() {
  const server = net.createServer((socket) => onTestFinished(() => void socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

const failureOf = (environment, url) =>
  request({ settings: readSettings(environment), state: new Map() }, new URL(url), {
    signal: AbortSignal.timeout(300),
  }).catch((error) => error);

test("a request with no reply says whether it may have arrived, and keeps its path to itself", async () => {
  const silent = await silentServer();
  const proxy = await startProxy();
  onTestFinished(proxy.close);
  const wrongPassword = { ...proxy.settings, HTTPS_PROXY: proxy.settings.HTTPS_PROXY.replace("ss@", "@") };

  const failures = await Promise.all([
    failureOf({}, `http://${silent}/s3cret`),
    failureOf({}, `https://${silent}/s3cret`),
    failureOf({ ...proxy.settings, HTTPS_PROXY: silent }, `https://${silent}/s3cret`),
    failureOf(wrongPassword, `https://${silent}/s3cret`),
  ]);
  expect(failures.map(({ mayHaveArrived }) => mayHaveArrived)).toEqual([true, false, false, false]);
  expect(failures.at(-1).message).toBe(`${silent}: the proxy answered 407`);
  expect(failures.join()).not.toContain("s3cret");
});
