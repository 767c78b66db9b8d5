import { textOfPdf } from "../lib/server/reader/testing/pdfs";
import { expect, PHONE, test } from "./support/fixtures";
import { addTalk, editorOf, finishNote, visit } from "./support/pages";

test("a diagram is drawn, and its script loads only where there is one", async ({ lab }) => {
  const plain = await addTalk(lab, { summary: "No diagram." });
  const summary = "```mermaid\ngraph LR\n编码器 --> Decoder\n```\n\n```mermaid\nnot a diagram\n```";
  const drawn = await addTalk(lab, { summary });
  const page = await lab.open();
  const scriptBytes = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").reduce((sum, entry) => sum + entry.decodedBodySize, 0),
    );

  await visit(page, plain.url);
  const without = await scriptBytes();
  await visit(page, drawn.url);
  await expect(page.locator(".diagram svg")).toContainText("编码器");
  await expect(page.locator("pre[title]")).toHaveText("not a diagram");
  expect(await scriptBytes()).toBeGreaterThan(without + 200_000);
});

test("on a phone, an equation's number stays clear of a formula that is too wide", async ({ lab }) => {
  const note = await addTalk(lab, { summary: `\\begin{equation}${"a + ".repeat(20)}z\\end{equation}` });
  const page = await lab.open(undefined, PHONE);
  await visit(page, note.url);
  const end = await page.locator(".katex-html > .base").last().boundingBox();
  const number = await page.locator(".katex-html > .tag").boundingBox();
  expect(number.x).toBeGreaterThan(end.x + end.width);
});

test("an SVG figure is shown without running, and a phone's photo says why it is not", async ({ lab }) => {
  const note = await addTalk(lab, { summary: "Figures" });
  const page = await lab.open();
  await visit(page, `${note.url}/edit`);
  async function paste(name, type, content) {
    await editorOf(page).evaluate(
      (editor, [name, type, content]) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([content], name, { type }));
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [name, type, content],
    );
    await expect(editorOf(page)).toContainText(name);
  }
  const script = "<script>localStorage.ran = 1</script>";
  await paste(
    "plot.svg",
    "image/svg+xml",
    `<svg xmlns="http://www.w3.org/2000/svg" width="123" height="9">${script}</svg>`,
  );
  await paste("IMG_1.HEIC", "", "\0\0\0\x18ftypheic\0\0\0\0mif1heic");
  await expect(page.getByText("Most browsers cannot show IMG_1.HEIC")).toBeVisible();
  await finishNote(page);
  await expect(page.getByRole("img", { name: "plot.svg" })).toHaveJSProperty("naturalWidth", 123);
  expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
});

test("a printed year has its wide tables, formulas, code and folded blocks whole", async ({ lab }) => {
  const columns = Array.from({ length: 14 }, (_, index) => `Column${index}`);
  const summary = [
    `|${columns.join("|")}|\n${"|-".repeat(14)}|\n${"|0.12345".repeat(13)}|LastCell|`,
    `$$${"x_i + ".repeat(50)}\\text{LastTerm}$$`,
    `~~~\n${"argument ".repeat(30)}LastArgument\n~~~`,
    "<details><summary>Proof</summary>\n\nFoldedText\n\n</details>",
  ].join("\n\n");
  await addTalk(lab, { summary });
  const page = await lab.open();
  await visit(page, "/log/2025");
  await page.waitForLoadState("networkidle");
  const text = (await textOfPdf(await page.pdf({ format: "A4" }))).join();
  for (const last of ["LastCell", "LastTerm", "LastArgument", "FoldedText"]) expect(text).toContain(last);
  await expect(page.getByText("FoldedText")).toBeHidden();
});

test("the palette keeps what is typed while its code loads", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/people");
  let resolve;
  const isTyped = new Promise((done) => (resolve = done));
  await page.route("**/_next/static/**", (route) => isTyped.then(() => route.continue()));
  await page.keyboard.press("ControlOrMeta+k");
  await page.keyboard.type("atten");
  resolve();
  await expect(page.getByRole("combobox")).toBeFocused();
  await page.keyboard.type("tion");
  await expect(page.getByRole("combobox")).toHaveValue("attention");
});
