import { expect, test } from "./support/fixtures";
import { addTalk, button, visit } from "./support/pages";

test.use({ settings: { PAPERCLUB_UPLOAD_MB: "1" } });

const PDF = Buffer.from("%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n");

test("attachments keep their names, serve ranges, and open only to those signed in", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await lab.open();
  await visit(page, `${note.url}/edit`);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Attach slides or other files").click();
  await (await chooser).setFiles({ name: "组会 笔记.pdf", mimeType: "text/html", buffer: PDF });
  const path = await page.getByRole("link", { name: /组会 笔记.pdf/ }).getAttribute("href");

  const part = await page.request.get(path, { headers: { range: "bytes=1-3" } });
  expect([part.status(), await part.text()]).toEqual([206, "PDF"]);
  expect(part.headers()).toMatchObject({
    "content-type": "application/pdf",
    "content-range": `bytes 1-3/${PDF.length}`,
  });
  expect((await page.request.get(path, { headers: { range: "bytes=900-" } })).status()).toBe(416);
  expect((await fetch(lab.url + path)).status).toBe(401);

  const download = page.waitForEvent("download");
  await page
    .getByRole("link", { name: /组会 笔记.pdf/ })
    .evaluate((link) => (link.setAttribute("download", ""), link.click()));
  expect((await download).suggestedFilename()).toBe("组会 笔记.pdf");

  await lab.api("question.ask", { noteId: note.id, body: "Here?", pointer: "第 4 页" });
  await page.goto(note.url);
  await expect(page.getByRole("link", { name: "第 4 页" })).toHaveAttribute("href", `${path}#page=4`);

  await lab.api("note.delete", { id: note.id });
  expect((await page.request.get(path)).status()).toBe(404);
});

test("an upload can never run as a page, and one over the limit is refused", async ({ lab }) => {
  const note = await addTalk(lab);
  const headers = { authorization: `Bearer ${lab.token}` };
  const send = (name, body) =>
    fetch(`${lab.url}/api/files?${new URLSearchParams({ noteId: note.id, name })}`, {
      method: "POST",
      headers,
      body,
      duplex: "half",
    });

  for (const name of ["page.html", "figure.svg", "photo.png"]) {
    const { url } = await (
      await send(name, '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>')
    ).json();
    expect(Object.fromEntries((await fetch(lab.url + url, { headers })).headers)).toMatchObject({
      "content-type": name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream",
      "content-disposition": expect.stringMatching(/^attachment/),
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-content-type-options": "nosniff",
    });
  }

  const tooBig = new Blob([Buffer.alloc(1_000_001)]);
  for (const body of [tooBig, tooBig.stream()]) {
    const refusal = await send("big.bin", body);
    expect([refusal.status, (await refusal.json()).error.message]).toEqual([413, "The limit is 1 MB."]);
  }
  expect((await lab.api("note.get", { id: note.id })).attachments).toHaveLength(3);
});
