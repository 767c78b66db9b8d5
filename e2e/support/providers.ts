// A real OpenID Connect server and a stand-in for GitHub, both on loopback. Each signs in whoever is in `account`.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const CLIENT = { id: "paperclub", secret: "a client secret" };

async function listen() {
  const server = http.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => (server.closeAllConnections(), server.close());
  return { server, close, url: `http://127.0.0.1:${server.address().port}`, account: null };
}

/** `account` holds claims, with `givenIn: "id_token"` to send them as Google and Entra do. Null is someone who declines. */
export async function startOpenIdServer(issuerPath = "") {
  const stand = await listen();
  const issuer = stand.url + issuerPath;
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

  function register(labUrl) {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: CLIENT.id,
          client_secret: CLIENT.secret,
          redirect_uris: [`${labUrl}/api/auth/callback/oidc`],
        },
      ],
      jwks: { keys: [key] },
      claims: {
        email: ["email", "email_verified", "xms_edov"],
        profile: ["name", "tid", "idp", "preferred_username"],
      },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
      findAccount: (_context, accountId) => ({
        accountId,
        claims: (use) => (use === (stand.account.givenIn ?? "userinfo") ? stand.account : { sub: accountId }),
      }),
      conformIdTokenClaims: false,
    });
    const answer = provider.callback();
    stand.server.on("request", async (request, response) => {
      // The provider learns where it is mounted from the difference between these two.
      Object.assign(request, { originalUrl: request.url, url: request.url.replace(issuerPath, "") });
      if (!request.url.startsWith("/interaction/")) return answer(request, response);
      if (!stand.account) return provider.interactionFinished(request, response, { error: "access_denied" });
      const accountId = stand.account.sub;
      const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
      grant.addOIDCScope("openid email profile");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      await provider.interactionFinished(request, response, result);
    });
  }

  const settings = {
    PAPERCLUB_OIDC_ISSUER: `${issuer}/`,
    PAPERCLUB_OIDC_ID: CLIENT.id,
    PAPERCLUB_OIDC_SECRET: CLIENT.secret,
    PAPERCLUB_OIDC_NAME: "Example University",
  };
  return Object.assign(stand, { settings, register });
}

/** `account` is `{ user, emails }`, or null for a code that GitHub then turns down. */
export async function startGitHub() {
  const stand = await listen();
  stand.server.on("request", async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, stand.url);
    const send = (body, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (pathname === "/login/oauth/authorize") {
      const reply = { code: "code", state: searchParams.get("state"), iss: `${stand.url}/login/oauth` };
      const location = `${searchParams.get("redirect_uri")}?${new URLSearchParams(reply)}`;
      return response.writeHead(302, { location }).end();
    }
    if (pathname === "/login/oauth/access_token") {
      const isGood = stand.account && new URLSearchParams(await text(request)).get("code") === "code";
      // GitHub answers 200 either way.
      return send(
        isGood ? { access_token: "token", token_type: "bearer" } : { error: "bad_verification_code" },
      );
    }
    if (request.headers.authorization !== "Bearer token") return send({}, 401);
    const body = { "/api/v3/user": stand.account.user, "/api/v3/user/emails": stand.account.emails }[
      pathname
    ];
    send(body ?? {}, body ? 200 : 404);
  });
  const settings = {
    PAPERCLUB_GITHUB_URL: stand.url,
    PAPERCLUB_GITHUB_ID: CLIENT.id,
    PAPERCLUB_GITHUB_SECRET: CLIENT.secret,
  };
  return Object.assign(stand, { settings });
}
