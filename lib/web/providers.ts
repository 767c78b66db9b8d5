// The outside services that people can sign in with, each reduced to an identity.
import type { OAuthConfig } from "next-auth/providers/oauth";
import { z } from "zod";
import type { Identity } from "@/lib/server/access/provider-accounts";
import type { Settings } from "@/lib/platform/settings";
import { isFromEntra, openIdClaims, verifiedEmailsIn } from "./openid-claims";

export type IdentityProvider = Omit<OAuthConfig<Identity>, "profile">;

interface Registration {
  id: string;
  name: string;
  address: string;
  clientId: string;
  clientSecret: string | undefined;
}

function openId({ address, ...registration }: Registration): IdentityProvider {
  return {
    ...registration,
    type: "oauth",
    wellKnown: `${address}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid email profile" } },
    checks: ["pkce", "state", "nonce"],
    userinfo: {
      async request({ client, tokens }): Promise<Identity> {
        const tokenSet = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        // A provider may put the address in the ID token, or give it only when asked.
        const signed = openIdClaims.parse(tokenSet.claims());
        const isComplete = signed.email_verified !== undefined || isFromEntra(signed);
        const claims = isComplete ? signed : openIdClaims.parse(await client.userinfo(tokenSet));
        const verifiedEmails = verifiedEmailsIn(claims, address);
        return { issuer: address, subject: claims.sub, name: claims.name, verifiedEmails };
      },
    },
  };
}

const gitHubUser = z.object({ id: z.number(), login: z.string(), name: z.string().nullish() });
const gitHubEmails = z.array(z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }));

/** next-auth's own GitHub provider takes any address, verified or not. */
function gitHub({ address, ...registration }: Registration): IdentityProvider {
  const { hostname } = new URL(address);
  const hasApiHost = hostname === "github.com" || hostname.endsWith(".ghe.com");
  const api = hasApiHost ? `https://api.${hostname}` : `${address}/api/v3`;
  const oauth = `${address}/login/oauth`;
  return {
    ...registration,
    type: "oauth",
    issuer: oauth,
    authorization: { url: `${oauth}/authorize`, params: { scope: "read:user user:email" } },
    token: `${oauth}/access_token`,
    checks: ["state"],
    userinfo: {
      async request({ client, tokens }): Promise<Identity> {
        const get = async (path: string) =>
          JSON.parse(String((await client.requestResource(api + path, tokens.access_token ?? "")).body));
        const { id, login, name } = gitHubUser.parse(await get("/user"));
        const verifiedEmails = gitHubEmails
          .parse(await get("/user/emails?per_page=100"))
          .filter(({ verified }) => verified)
          .toSorted((a, b) => Number(b.primary) - Number(a.primary))
          .map(({ email }) => email);
        return { issuer: address, subject: String(id), name: name || login, verifiedEmails };
      },
    },
  };
}

/** The providers that the settings turn on. */
export function identityProviders(settings: Settings) {
  const { PAPERCLUB_OIDC_ISSUER: issuer } = settings;
  return [
    issuer &&
      settings.PAPERCLUB_OIDC_ID &&
      openId({
        id: "oidc",
        name: settings.PAPERCLUB_OIDC_NAME ?? new URL(issuer).hostname,
        address: issuer.replace(/\/(\.well-known\/openid-configuration)?$/, ""),
        clientId: settings.PAPERCLUB_OIDC_ID,
        clientSecret: settings.PAPERCLUB_OIDC_SECRET,
      }),
    settings.PAPERCLUB_GOOGLE_ID &&
      openId({
        id: "google",
        name: "Google",
        address: "https://accounts.google.com",
        clientId: settings.PAPERCLUB_GOOGLE_ID,
        clientSecret: settings.PAPERCLUB_GOOGLE_SECRET,
      }),
    settings.PAPERCLUB_GITHUB_ID &&
      gitHub({
        id: "github",
        name: "GitHub",
        address: settings.PAPERCLUB_GITHUB_URL ?? "https://github.com",
        clientId: settings.PAPERCLUB_GITHUB_ID,
        clientSecret: settings.PAPERCLUB_GITHUB_SECRET,
      }),
  ].flatMap((provider) => provider || []);
}

/** What a page may know of them. */
export const providerChoices = (settings: Settings) =>
  identityProviders(settings).map(({ id, name }) => ({ id, name }));
