// Which addresses an OpenID Connect provider vouches for.
import { z } from "zod";

const text = z.string().catch("");
/** Some providers send a flag as text. */
const flag = z
  .unknown()
  .transform((value) => ["true", "1"].includes(String(value).toLowerCase()))
  .optional();

export const openIdClaims = z.object({
  sub: z.string(),
  iss: text,
  name: text,
  email: text,
  email_verified: flag,
  // The rest are Microsoft Entra's, which never sends email_verified.
  /** The organisation's directory. */
  tid: text,
  /** Who holds the account, if not that directory: a guest's own. */
  idp: text,
  /** The name that one signs in with, in a domain that the directory has proved to own. */
  preferred_username: text,
  /** Whether the owner of the address's domain vouches for it. It is sent only if the registration asks for it. */
  xms_edov: flag,
});

type Claims = z.output<typeof openIdClaims>;

/** Issuers that sign for any organisation, which anybody can found, or for personal accounts. */
const OPEN_TO_ALL = /\/(common|organizations|consumers|9188040d-6c67-4c5b-b112-36a304b66dad)(\/|$)/i;

const domainOf = (address: string) => address.split("@")[1]?.toLowerCase();

export const isFromEntra = ({ iss, tid, xms_edov }: Claims) =>
  xms_edov !== undefined || (tid !== "" && iss.includes(tid));

function vouchedForByEntra({ iss, tid, idp, email, preferred_username: username, xms_edov }: Claims) {
  const isMember = tid !== "" && (idp === "" || idp.includes(tid)) && iss.includes(tid);
  const isVerified = xms_edov ?? (isMember && domainOf(email) === domainOf(username));
  return [...(isVerified ? [email] : []), ...(isMember ? [username] : [])];
}

/** `issuer` is the one in the settings, since a token names its own organisation's. */
export function verifiedEmailsIn(claims: Claims, issuer: string) {
  if (claims.email_verified !== undefined) return claims.email_verified ? [claims.email] : [];
  return isFromEntra(claims) && !OPEN_TO_ALL.test(issuer) ? vouchedForByEntra(claims) : [];
}
