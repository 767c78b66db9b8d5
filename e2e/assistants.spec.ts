import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "./support/fixtures";
import { addTalk, visit } from "./support/pages";

async function assistant(lab, token) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", lab.url), { requestInit }));
  return {
    tools: async () => (await client.listTools()).tools,
    async call(name, input) {
      const { content, isError } = await client.callTool({ name, arguments: input });
      return { isError, ...JSON.parse(content[0].text) };
    },
  };
}

test("an assistant finds what the lab concluded, and its question reaches an open page", async ({ lab }) => {
  const talk = await addTalk(lab, { summary: "Dropout with $p = 0.5$ is regularisation." });
  await lab.api("takeaway.add", { noteId: talk.id, body: "Use it sparingly." });
  const { tools, call } = await assistant(lab, lab.token);
  const ask = (await tools()).find(({ name }) => name === "question_ask");
  expect(ask.inputSchema.required.toSorted()).toEqual(["body", "noteId"]);

  const [hit] = (await call("search_query", { q: "regularization" })).items;
  expect(hit.url).toBe(lab.url + talk.url);
  const note = await call("note_get", { id: hit.noteId });
  expect(note).toMatchObject({ summary: talk.summary, takeaways: [{ body: "Use it sparingly." }] });
  expect(JSON.stringify(note)).not.toContain("katex");

  const page = await lab.open(await lab.addPerson("Mei"));
  await visit(page, talk.url);
  expect(await call("question_ask", { noteId: talk.id })).toMatchObject({
    isError: true,
    error: { code: "invalid", fields: { body: expect.any(String) } },
  });
  await call("question_ask", { noteId: talk.id, body: "Why a half?" });
  await expect(page.getByText("Why a half?")).toBeVisible();
});

test("a read-only token from Settings gives an assistant only the tools that read", async ({ lab }) => {
  const talk = await addTalk(lab);
  const page = await lab.open();
  await visit(page, "/settings/security");
  await page.getByRole("button", { name: "New token" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("Assistant");
  await page.getByLabel("Read-only").check();
  await page.getByLabel("Expires").selectOption({ label: "After 30 days" });
  await page.getByRole("button", { name: "Create token" }).click();
  const token = await page.getByLabel("Token", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listitem").filter({ hasText: "Assistant" })).toContainText(
    /Read-only.*Expires/,
  );

  const { tools, call } = await assistant(lab, token);
  expect((await tools()).map(({ annotations }) => annotations.readOnlyHint)).toEqual(Array(12).fill(true));
  expect(await call("note_get", { id: talk.id })).toMatchObject({ id: talk.id });
  await expect(call("question_ask", { noteId: talk.id, body: "Why?" })).rejects.toThrow(/not found/);
  const upload = { method: "POST", body: "a", headers: { authorization: `Bearer ${token}` } };
  expect((await fetch(`${lab.url}/api/files?noteId=${talk.id}&name=a.txt`, upload)).status).toBe(403);
});
