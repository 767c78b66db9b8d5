import { randomBytes } from "node:crypto";
import { expect, test } from "../support/hosting";
import { button, visit } from "../support/pages";
import { apiClient, ORGANISER, PASSWORD } from "../support/product";

test("behind nginx with HTTPS: secure cookies, live updates and big uploads", async ({
  install,
  startBehindProxy,
  openBrowser,
}) => {
  const lab = await install("embedded");
  const { url, servers } = await startBehindProxy(lab, 1);
  const api = apiClient(servers[0].url, lab.token);
  const note = await api("note.create", { title: "Proxied" });
  const page = await openBrowser(url, { ignoreHTTPSErrors: true });

  await visit(page, note.url);
  await page.getByLabel("Email").fill(ORGANISER.email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(url + note.url);
  const cookies = await page.context().cookies();
  expect(cookies.map(({ name }) => name)).toContain("__Secure-next-auth.session-token");
  expect(cookies.filter(({ secure, httpOnly }) => !secure || !httpOnly)).toEqual([]);
  expect((await page.request.get("/login")).headers()["strict-transport-security"]).toBe("max-age=31536000");
  expect((await api("calendar.link")).url).toContain(`${url}/calendar/`);

  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await visit(page, note.url);
  for (const body of ["Is it live?", "Is it still?"]) {
    await api("question.ask", { noteId: note.id, body });
    await expect(page.getByText(body)).toBeVisible();
  }
  expect(frames.join()).toContain("Is it still?");

  const headers = { authorization: `Bearer ${lab.token}` };
  const send = (data) => page.request.post(`/api/files?noteId=${note.id}&name=talk.mp4`, { data, headers });
  const video = randomBytes(95e6);
  const stored = await (await send(video)).json();
  expect((await (await page.request.get(stored.url)).body()).equals(video)).toBe(true);

  const refusal = await page.evaluate(
    async ({ headers, id }) => {
      const body = new Blob([new Uint8Array(101e6)]);
      const response = await fetch(`/api/files?noteId=${id}&name=big`, { method: "POST", headers, body });
      return [response.status, await response.text()];
    },
    { headers, id: note.id },
  );
  expect(refusal).toEqual([413, expect.stringContaining("The limit is 100 MB.")]);
});
