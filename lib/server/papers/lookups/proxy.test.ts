import { expect, onTestFinished } from "vitest";
import { startProxy } from "@/lib/platform/testing/proxy";
import { test } from "../testing/catalogues";
import { ask, services } from "./services";

test("a look-up goes through the proxy, and its failure is a warning", async ({
  lab: { runtime },
  catalogues,
}) => {
  const proxy = await startProxy();
  onTestFinished(proxy.close);
  Object.assign(runtime.settings, proxy.settings);
  catalogues.replies["/works"] = { body: "A paper" };
  expect(await ask(runtime, "crossref", "/works/1", ({ body }) => body)).toBe("A paper");
  expect(proxy.seen).toEqual([new URL(services(runtime).crossref.origin).host]);

  const logged = [];
  runtime.log.warn = (details) => logged.push(details);
  proxy.close();
  await expect(ask(runtime, "datacite", "/works/1", String)).rejects.toThrow();
  expect(logged).toEqual([{ service: "datacite", cause: expect.stringContaining("ECONNREFUSED") }]);
});
