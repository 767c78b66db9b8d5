import type { NextRequest } from "next/server";
import NextAuth, { type NextAuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { localPath } from "@/lib/core/paths";
import { callerForLogin } from "@/lib/server/access/caller";
import { LOGIN_SECONDS, signIn, signOut, type Browser } from "@/lib/server/access/logins";
import { signInWith, type Identity } from "@/lib/server/access/provider-accounts";
import { asRefusal } from "@/lib/platform/faults";
import { outgoingAgent } from "@/lib/platform/outgoing";
import type { Runtime } from "@/lib/platform/runtime";
import { browserOf, knownBrowserCookie } from "./browser-cookies";
import { usesHttps } from "./headers";
import { identityProviders } from "./providers";
import { currentRuntime } from "./runtime";

declare module "next-auth" {
  interface User {
    /** Why a provider's account was turned away. */
    refusal?: string;
  }
}

/** next-auth's "user" is one of our logins, and its token holds nothing but that login's id. */
function authOptions(
  runtime: Runtime,
  browser: Browser,
  setCookie: (cookie: string) => void,
): NextAuthOptions {
  async function rememberBrowser(loginId: string) {
    const caller = await callerForLogin(runtime, loginId);
    if (caller) setCookie(knownBrowserCookie(runtime, caller.actor.id));
  }

  /** next-auth puts what went wrong in an address, so it gets only a code. */
  function codeOf(error: unknown) {
    const refusal = asRefusal(error);
    if (!refusal) runtime.log.error({ err: error }, "Signing in failed");
    return refusal?.code ?? "unavailable";
  }

  async function profile(identity: Identity) {
    try {
      const { loginId = "none", refusal } = await signInWith(runtime, identity, browser.userAgent);
      if (refusal) runtime.log.warn({ issuer: identity.issuer, refusal }, "An account was not let in");
      return { id: loginId, refusal };
    } catch (error) {
      return { id: "none", refusal: codeOf(error) };
    }
  }

  const credentials = Credentials({
    credentials: { email: { type: "email" }, password: { type: "password" } },
    async authorize(input) {
      try {
        const id = await signIn(runtime, input, browser);
        return id ? { id } : null;
      } catch (error) {
        throw new Error(codeOf(error));
      }
    },
  });

  const httpOptions = { timeout: 10_000, agent: outgoingAgent(runtime) };
  return {
    secret: runtime.secret,
    useSecureCookies: usesHttps(runtime),
    session: { strategy: "jwt", maxAge: LOGIN_SECONDS },
    // The token inside the cookie has a life of its own, of 30 days by default.
    jwt: { maxAge: LOGIN_SECONDS },
    pages: { signIn: "/login", error: "/login" },
    providers: [
      credentials,
      ...identityProviders(runtime.settings).map((provider) => ({ ...provider, profile, httpOptions })),
    ],
    callbacks: {
      signIn: ({ user }) => (user.refusal ? `/login?error=${user.refusal}` : true),
      jwt: ({ token }) => ({ sub: token.sub }),
      async session({ session, token }) {
        const caller = await callerForLogin(runtime, token.sub ?? "");
        return caller
          ? { expires: session.expires, user: { name: caller.actor.name } }
          : ({} as typeof session);
      },
      redirect: ({ url, baseUrl }) =>
        baseUrl + localPath(url.startsWith(`${baseUrl}/`) ? url.slice(baseUrl.length) : url),
    },
    events: {
      signIn: ({ user }) => rememberBrowser(user.id),
      async signOut({ token }) {
        await rememberBrowser(token?.sub ?? "");
        await signOut(runtime, token?.sub ?? "");
      },
    },
    logger: {
      // The rest of the details can hold tokens.
      error(code, details) {
        const { message } = Object("error" in details ? details.error : details) as Partial<Error>;
        runtime.log.warn({ code, reason: message }, "next-auth refused a request");
      },
      warn: (code) => runtime.log.debug({ code }, "next-auth warning"),
      debug: () => {},
    },
  };
}

export async function answerAuth(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }) {
  const cookies: string[] = [];
  const options = authOptions(currentRuntime(), browserOf(request), (cookie) => cookies.push(cookie));
  const response: Response = await NextAuth(request, context, options);
  for (const cookie of cookies) response.headers.append("set-cookie", cookie);
  return response;
}
