// A library's proxy puts its own name after the publisher's, or takes the publisher's address as a parameter.

const PROXY = /proxy|\.oclc\.org$|(?:^|\.)(?:ezp\w*|remotexs|webvpn|lib|library)\./;
const HYPHENATED = /^([\w-]+-(?:com|org|net|gov|edu))\.(.+)/;
const DOTTED = /^(.+?\.(?:com|org|net|gov))\.(.+\..+)/;

/** The address as someone off campus would have it. */
export function withoutLibraryProxy(link: string) {
  const url = new URL(link);
  const target = url.pathname === "/login" && /^\?q?url=(https?(?::|%3A).*)/i.exec(url.search)?.[1];
  const address = target && (target.includes("://") ? target : url.searchParams.values().next().value);
  if (address && URL.canParse(address)) return address;

  const [, hyphenated, afterHyphenated] = HYPHENATED.exec(url.hostname) ?? [];
  const [, dotted, afterDotted] = DOTTED.exec(url.hostname) ?? [];
  const host = hyphenated?.replace(/--?/g, (hyphens) => (hyphens === "-" ? "." : "-")) ?? dotted;
  const direct = `https://${host}${url.pathname}${url.search}`;
  return host && PROXY.test(afterHyphenated ?? afterDotted ?? "") && URL.canParse(direct) ? direct : link;
}
