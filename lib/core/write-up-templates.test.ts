import { expect, test } from "vitest";
import { LANGUAGES } from "./languages";
import { headingsIn, withoutEmptySections } from "./markdown/empty-sections";
import { renderMarkdown } from "./markdown/render";
import { visibleText } from "./markdown/visible-text";
import { writeUpTemplates } from "./write-up-templates";

test.for(LANGUAGES.flatMap(writeUpTemplates))(
  "readers of $name see only what was written under it",
  async ({ text }) => {
    const { html } = await renderMarkdown(text.replace("-->\n", "-->\nWritten.\n"), "note");
    const shown = withoutEmptySections(html, (heading) => headingsIn(text).includes(heading));
    expect(visibleText(shown)).toBe(`${text.slice(3, text.indexOf("\n"))}\nWritten.`);
  },
);
