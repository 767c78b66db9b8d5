// The stage of lib/server/testing, set up over HTTP on the built product.
import fs from "node:fs";
import path from "node:path";
import { setStage, STAGE_PASSWORD } from "../../lib/server/testing/stage";
import { apiClient, ROOT } from "./product";

const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Signs in as a browser does, and returns the Cookie header of that login. */
export async function loginCookie(url, email, password = STAGE_PASSWORD) {
  const start = await fetch(`${url}/api/auth/csrf`);
  const reply = await fetch(`${url}/api/auth/callback/credentials`, {
    method: "POST",
    headers: { cookie: cookiesOf(start) },
    body: new URLSearchParams({ ...(await start.json()), email, password, json: "true" }),
  });
  if (!reply.ok) throw new Error(`${email} cannot sign in: ${await reply.text()}`);
  return cookiesOf(reply);
}

export function clientOver(url, token, { id, email } = {}) {
  async function send(path, body) {
    const reply = await fetch(url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${token}` },
      body,
    });
    if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
    return reply.json();
  }
  return {
    id,
    email,
    token,
    call: apiClient(url, token),
    attach: (noteId, name, text) => send(`/api/files?${new URLSearchParams({ noteId, name })}`, text),
    uploadPdf: (paperId, bytes) => send(`/api/files?paperId=${paperId}&name=paper.pdf`, bytes),
    setPortrait: () => send("/api/portrait", fs.readFileSync(path.join(ROOT, "public/icon-192.png"))),
    upload: (text) => send("/api/imports", text),
    signIn: () => loginCookie(url, email),
  };
}

/** `token` is an organiser's. Chat posts go to `chatUrl`, or else to the lab's own health check, which refuses them. */
export async function stageOver(url, token, chatUrl = `${url}/api/health`) {
  /** Calls by token, and by cookie where a token may not, or would revoke itself. */
  async function connect(person) {
    const cookie = await loginCookie(url, person.email);
    const byCookie = apiClient(url, null, { cookie, "x-paperclub": "1" });
    const newClient = async () =>
      clientOver(url, (await byCookie("token.create", { name: "Stage" })).token, person);
    let current = await newClient();
    async function call(operation, input) {
      if (!["token.create", "password.change"].includes(operation)) return current.call(operation, input);
      const result = await byCookie(operation, input);
      if (operation === "password.change") Object.assign(client, (current = await newClient()), { call });
      return result;
    }
    const client = { ...current, call };
    return client;
  }
  const organiser = clientOver(url, token, await apiClient(url, token)("profile.get"));
  return setStage({ organiser, connect, chatUrl });
}
