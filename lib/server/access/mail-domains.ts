import { z } from "zod";
import { isPublicMail } from "./public-mail";

const isDomain = (text: string) => z.regexes.domain.test(text);

/** A list, or the same as people type it: "@a.edu, B.edu". */
export const mailDomains = z
  .union([z.array(z.string().max(253)).max(50), z.string().max(2000)])
  .transform((given) => [
    ...new Set(
      String(given)
        .normalize("NFKC")
        .toLowerCase()
        .split(/[\s,;、]+/)
        .map((domain) => domain.replace(/^@/, ""))
        .filter(Boolean),
    ),
  ])
  .refine((domains) => domains.every(isDomain), "access.notADomain")
  .refine((domains) => !domains.some(isPublicMail), "access.publicDomain");
