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

test.for(["<!-- Why? --", "<!-- Wh"])("a prompt cut down to %s hides nothing after it", async (cut) => {
  const html = await htmlOf(`${cut}\n\nIt is **small**.\n\n<!-- How? -->\n\n${cut}\n\n- [ ] Try it`);
  expect(html).toContain("It is <strong>small</strong>.");
  expect(html).toContain('data-line="9"');
  expect(html).not.toContain("How?");
});

test("a comment over several paragraphs stays hidden, and an open one in code stays as it is", async () => {
  expect(await htmlOf("<!-- One\n\nTwo\n-->\n\nThree")).toBe("<p>Three</p>");
  expect(await htmlOf("```\n<!-- open\n```")).not.toContain("\\");
});
