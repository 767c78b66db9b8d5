import { EXAMPLES } from "../../lib/server/testing/examples";
import { STAGE_PASSWORD } from "../../lib/server/testing/stage";
import { expect } from "../support/fixtures";
import { ORGANISER } from "../support/product";
import { ROUTES } from "../support/routes";
import { test } from "./fixtures";

/** Besides the pages for signing in. These check a secret of their own, or have nothing to hide. */
const OPEN = ["/api/auth/[...nextauth]", "/api/health", "/calendar/[file]"];

const LAB_CONTENT = new RegExp(
  `Stage (person|series|topic)|stage\\.example|Attention|Why scale|Slide one|${ORGANISER.name}`,
);

/** Claims that the layouts are on screen already, so that the page alone is rendered. */
const INSIDE_THE_LAYOUT = JSON.stringify([
  "",
  { children: ["(lab)", { children: ["elsewhere", { children: ["__PAGE__", {}] }] }] },
]);

const WAYS_TO_ASK = {
  "as a page": {},
  "as RSC": { rsc: "1" },
  "as a prefetch": { rsc: "1", "next-router-prefetch": "1" },
  "from inside the layout": { rsc: "1", "next-router-state-tree": encodeURIComponent(INSIDE_THE_LAYOUT) },
};

/** Next.js answers an RSC request that lacks its checksum with the address that has it. */
async function ask(send, address, options) {
  const reply = await send(address, options);
  return reply.headers.location?.includes("_rsc") && !reply.headers.location.startsWith("/login")
    ? send(reply.headers.location, options)
    : reply;
}

test("every route refuses the signed-out and the removed, and shows them nothing", async ({
  site: { stage, send },
}) => {
  const leaver = await stage.newClient("organiser");
  const cookie = await leaver.signIn();
  const feed = new URL((await leaver.call("calendar.link")).url).pathname;
  const guarded = [];
  for (const route of ROUTES.filter(
    ({ pattern, isForSignedOut }) => !isForSignedOut && !OPEN.includes(pattern),
  ))
    guarded.push({ ...route, address: await route.addressOn(stage) });

  // Each address names something real, and any cache has seen it.
  for (const { address, methods, isPage } of guarded) {
    if (!methods.includes("GET")) continue;
    expect.soft((await send(address, { headers: { cookie } })).status, address).toBe(200);
    if (isPage) await ask(send, address, { headers: { cookie, rsc: "1" } });
  }
  const insideView = await ask(send, stage.talk.url, {
    headers: { cookie, ...WAYS_TO_ASK["from inside the layout"] },
  });
  expect(insideView.body).toMatch(LAB_CONTENT);
  await stage.founder.call("person.remove", { id: leaver.id });

  for (const credentials of [{}, { cookie, authorization: `Bearer ${leaver.token}` }, { cookie }]) {
    for (const { address, methods, isPage } of guarded) {
      if (isPage && credentials.authorization) continue;
      const requests = isPage
        ? Object.entries(WAYS_TO_ASK).map(([way, headers]) => ({ way, headers }))
        : methods.map((method) => ({ way: method, method, headers: { "x-paperclub": "1" } }));
      for (const { way, method, headers } of requests) {
        const label = `${address} ${way} with ${Object.keys(credentials)}`;
        const reply = await ask(send, address, { method, headers: { ...headers, ...credentials } });
        expect.soft(reply.body, label).not.toMatch(LAB_CONTENT);
        if (!isPage) expect.soft(reply.status, label).toBe(401);
        else if (!headers.rsc) expect.soft(reply.headers.location, label).toMatch(/^\/login/);
        else if (!headers["next-router-prefetch"])
          expect.soft(reply.body, label).toContain("NEXT_REDIRECT;replace;/login");
      }
    }
  }
  expect((await send(feed)).status).toBe(404);
  expect((await send("/api/auth/session", { headers: { cookie } })).body).toBe("{}");
  await expect(leaver.signIn()).rejects.toThrow("cannot sign in");
});

test("every operation needs a token, and the open pages show nothing of the lab", async ({
  site: { stage, send },
}) => {
  for (const [name, { role }] of Object.entries(EXAMPLES)) {
    const { status } = await send(`/api/v1/${name}`, { method: "POST", body: "{}" });
    expect.soft(status, name).toBe(role === "anyone" ? 400 : 401);
  }
  for (const address of [
    "/login",
    "/forgot",
    "/join/guess",
    "/setup/guess",
    "/calendar/guess.ics",
    "/api/health",
    "/nowhere",
  ])
    expect.soft((await send(address)).body, address).not.toMatch(LAB_CONTENT);
  const image = await send(`/_next/image?url=${encodeURIComponent(stage.file.url)}&w=64&q=75`);
  expect(image.status).toBeGreaterThanOrEqual(400);
});

test("a guest gets from a page or a download only what a guest may see", async ({
  site: { stage, send },
}) => {
  const headers = { cookie: await stage.people.guest.signIn() };
  const refused = [];
  for (const route of ROUTES.filter(
    ({ methods, isForSignedOut }) => methods.includes("GET") && !isForSignedOut,
  )) {
    const { status, body } = await send(await route.addressOn(stage), { headers });
    if (status >= 400) refused.push(route.pattern);
    expect.soft(status, route.pattern).toBeLessThan(500);
    expect.soft(body, route.pattern).not.toContain(stage.colleague.email);
  }
  expect(refused).toEqual(
    expect.arrayContaining([
      "/api/export",
      "/api/imports/[id]",
      "/backups/[name]",
      "/bin",
      "/import",
      "/settings/lab",
      "/settings/reminders",
      "/settings/status",
    ]),
  );
});

test("another site can neither write with a member's cookie nor frame a page", async ({
  site: { stage, send },
}) => {
  const { organiser } = stage.people;
  const headers = {
    cookie: await organiser.signIn(),
    origin: "https://other.example",
    "content-type": "text/plain",
  };
  const writes = ROUTES.filter(({ methods, pattern }) => methods.includes("POST") && !OPEN.includes(pattern));
  for (const route of writes) {
    const address = await route.addressOn(stage);
    expect.soft((await send(address, { method: "POST", headers, body: "{}" })).status, address).toBe(403);
    const asking = {
      ...headers,
      "access-control-request-method": "POST",
      "access-control-request-headers": "x-paperclub",
    };
    const preflight = await send(address, { method: "OPTIONS", headers: asking });
    expect.soft(preflight.headers, address).not.toHaveProperty("access-control-allow-origin");
  }
  expect((await send("/api/v1/token.create?name=x", { headers })).status).toBe(405);

  const form = { ...headers, "content-type": "application/x-www-form-urlencoded" };
  await send("/api/auth/signout", { method: "POST", headers: form, body: "csrfToken=guess" });
  const body = String(
    new URLSearchParams({ email: organiser.email, password: STAGE_PASSWORD, csrfToken: "guess" }),
  );
  const forced = await send("/api/auth/callback/credentials", { method: "POST", headers: form, body });
  expect(String(forced.headers["set-cookie"])).not.toContain("session-token");

  const page = await send("/", { headers });
  expect(page.status).toBe(200);
  expect(page.headers["content-security-policy"]).toContain("frame-ancestors 'none'");
});

test("signing in never leads off the site", async ({ site: { url, stage, send } }) => {
  const { email, signIn } = stage.people.guest;
  const cookie = await signIn();
  const start = await send("/api/auth/csrf");
  const form = {
    cookie: start.headers["set-cookie"].map((line) => line.split(";")[0]).join("; "),
    "content-type": "application/x-www-form-urlencoded",
  };
  const targets = [
    "https://other.example",
    "//other.example",
    "/\\other.example",
    "/\t/other.example",
    "/.//other.example",
    `${url}@other.example`,
    `${url}//other.example`,
    "javascript:alert(1)",
  ];
  for (const callbackUrl of targets) {
    const body = String(
      new URLSearchParams({ ...JSON.parse(start.body), email, password: STAGE_PASSWORD, callbackUrl }),
    );
    for (const { headers } of [
      await send(`/login?${new URLSearchParams({ callbackUrl })}`, { headers: { cookie } }),
      await send("/api/auth/callback/credentials", { method: "POST", headers: form, body }),
    ])
      expect.soft(new URL(headers.location, url).origin, callbackUrl).toBe(url);
  }
  for (const path of ["//other.example/", "/\\other.example/", "//other.example/%2e%2e"])
    expect.soft(new URL((await send(path)).headers.location ?? "/", url).origin, path).toBe(url);
});

test("forged Host and forwarding headers reach no link, no redirect and no other visitor", async ({
  site: { url, stage, send },
}) => {
  const { organiser } = stage.people;
  const cookie = await organiser.signIn();
  const forwarding = {
    "x-forwarded-host": "forged.example",
    "x-forwarded-proto": "https",
    forwarded: "host=forged.example;proto=https",
    "x-paperclub-path": "//forged.example",
    "x-middleware-subrequest": "middleware:middleware:middleware:middleware:middleware",
    "content-security-policy": "script-src 'nonce-forged.example'",
  };
  const expectUntouched = (reply, label) =>
    expect.soft(JSON.stringify(reply), label).not.toContain("forged.example");
  for (const path of ["/api/auth/signin", "/api/auth/providers"])
    expectUntouched(await send(path, { headers: forwarding }), path);

  const forged = { ...forwarding, host: "forged.example" };
  for (const path of [
    "/",
    "/people",
    "/schedule",
    "/settings/lab",
    `${stage.session.url}/meeting`,
    "/api/v1/openapi.json",
  ])
    for (const headers of [forged, { ...forged, cookie }, { cookie }])
      expectUntouched(await send(path, { headers }), path);

  const headers = { ...forged, authorization: `Bearer ${organiser.token}` };
  for (const name of ["person.invite", "calendar.link", "lab.get"]) {
    const body = JSON.stringify(await EXAMPLES[name].input(stage));
    const reply = await send(`/api/v1/${name}`, { method: "POST", headers, body });
    expect.soft(new URL(JSON.parse(reply.body).url).origin, name).toBe(url);
  }
});
