import { expect, test } from "vitest";
import { renderMarkdown } from "./render";

const htmlOf = async (text) => (await renderMarkdown(text, "n")).html.trim();

test.for(["It is **small**.", "$x^2$ holds if a<b", "See [[Tides]] :tada:"])(
  "%s reads the same at the end of a prompt's line as below it",
  async (answer) => expect(await htmlOf(`<!-- Why? --> ${answer}`)).toBe(await htmlOf(answer)),
);

test("a prompt in code stays as it is", async () => {
  expect(await htmlOf("    <!-- Why? --> **so**")).toContain("Why? --> **so**");
});
