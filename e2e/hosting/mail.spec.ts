import { once } from "node:events";
import fs from "node:fs";
import https from "node:https";
import { text } from "node:stream/consumers";
import { startProxy } from "../../lib/platform/testing/proxy";
import { MAIL_PASSWORD, startMailServer } from "../../lib/server/notices/testing/servers";
import { certify } from "../support/certificate";
import { test as base, expect } from "../support/fixtures";
import { temporaryFolder } from "../support/product";

const ACCOUNT = "club@example.org";

const test = base.extend({
  certificate: async ({}, use) => {
    const folder = temporaryFolder();
    await use(await certify(folder));
    fs.rmSync(folder, { recursive: true });
  },
  scheme: ["smtp", { option: true }],
  /** Takes mail only from someone who signs in over TLS. */
  smtp: async ({ certificate: { key, cert }, scheme }, use) => {
    const strict = { authOptional: false, allowInsecureAuth: false, disabledCommands: [] };
    const smtp = await startMailServer({ ...strict, key, cert, secure: scheme === "smtps" });
    await use(Object.assign(smtp, { host: new URL(smtp.url).host }));
    await smtp.close();
  },
  settings: ({ smtp, scheme, certificate }, use) =>
    use({
      PAPERCLUB_SMTP_URL: `${scheme}://${encodeURIComponent(ACCOUNT)}:${encodeURIComponent(MAIL_PASSWORD)}@${smtp.host}`,
      NODE_EXTRA_CA_CERTS: certificate.file,
    }),
});

for (const scheme of ["smtp", "smtps"])
  test.describe(`${scheme}://`, () => {
    test.use({ scheme });
    test("mail goes over TLS, with a password", async ({ lab, smtp }) => {
      expect(await lab.api("mail.test")).toMatchObject({ failure: null });
      expect(smtp.mails).toMatchObject([{ user: ACCOUNT, isSecure: true, from: { address: ACCOUNT } }]);
    });
  });

const withOAuth = test.extend({
  /** Microsoft's token endpoint, for the client credentials grant. The mail server takes what it issues. */
  microsoft: async ({ certificate: { key, cert }, smtp }, use) => {
    const microsoft = { secret: "a+secret", issued: 0 };
    const server = https.createServer({ key, cert }, async (request, response) => {
      const { grant_type, client_id, client_secret, scope } = Object.fromEntries(
        new URLSearchParams(await text(request)),
      );
      const send = (status, body) => response.writeHead(status).end(JSON.stringify(body));
      if (grant_type !== "client_credentials" || scope !== "https://outlook.office365.com/.default")
        return send(400, { error: "invalid_scope" });
      if (client_id !== "paperclub" || client_secret !== microsoft.secret)
        return send(401, {
          error: "invalid_client",
          error_description: "AADSTS7000222: The secret has expired.",
        });
      smtp.accessToken = `token-${++microsoft.issued}`;
      send(200, { token_type: "Bearer", expires_in: 3599, access_token: smtp.accessToken });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(Object.assign(microsoft, { host: `127.0.0.1:${server.address().port}` }));
    server.closeAllConnections();
    server.close();
  },
  campusProxy: async ({}, use) => {
    const proxy = await startProxy();
    await use(proxy);
    proxy.close();
  },
  settings: ({ smtp, microsoft, campusProxy, certificate }, use) =>
    use({
      ...campusProxy.settings,
      PAPERCLUB_SMTP_URL: `smtp://${encodeURIComponent(ACCOUNT)}@${smtp.host}`,
      PAPERCLUB_SMTP_OAUTH_URL: `https://${microsoft.host}/tenant/oauth2/v2.0/token`,
      PAPERCLUB_SMTP_OAUTH_ID: "paperclub",
      PAPERCLUB_SMTP_OAUTH_SECRET: microsoft.secret,
      NODE_EXTRA_CA_CERTS: certificate.file,
    }),
});

withOAuth(
  "mail signs in with OAuth, and renews a token that is turned down",
  async ({ lab, smtp, microsoft, campusProxy }) => {
    const reason = async () => (await lab.api("mail.test")).failure?.reason ?? "sent";
    expect([await reason(), await reason()]).toEqual(["sent", "sent"]);
    expect(smtp.mails[0]).toMatchObject({ user: ACCOUNT, isSecure: true, from: { address: ACCOUNT } });
    expect(campusProxy.seen).toEqual([microsoft.host]);

    smtp.accessToken = "revoked";
    expect([await reason(), await reason()]).toEqual(["credentials", "sent"]);

    smtp.accessToken = "revoked";
    microsoft.secret = "another";
    expect([await reason(), await reason()]).toEqual(["credentials", "credentials"]);
    await expect.poll(() => lab.server.output.stderr).toContain("AADSTS7000222");
    expect(lab.server.output.stderr).not.toMatch(/a\+secret|token-\d/);
  },
);
