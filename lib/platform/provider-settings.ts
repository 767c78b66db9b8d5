import { z } from "zod";
import * as field from "@/lib/core/fields";

/** Paperclub's registrations with OAuth providers: for signing in, and for sending mail. */
export const providerSettings = {
  PAPERCLUB_GITHUB_ID: z.string().optional(),
  PAPERCLUB_GITHUB_SECRET: z.string().optional(),
  PAPERCLUB_GITHUB_URL: field.origin.optional(),
  PAPERCLUB_GOOGLE_ID: z.string().optional(),
  PAPERCLUB_GOOGLE_SECRET: z.string().optional(),
  PAPERCLUB_OIDC_ISSUER: field.webAddress.optional(),
  PAPERCLUB_OIDC_ID: z.string().optional(),
  PAPERCLUB_OIDC_SECRET: z.string().optional(),
  PAPERCLUB_OIDC_NAME: z.string().optional(),
  PAPERCLUB_SMTP_OAUTH_URL: field.webAddress.optional(),
  PAPERCLUB_SMTP_OAUTH_ID: z.string().optional(),
  PAPERCLUB_SMTP_OAUTH_SECRET: z.string().optional(),
  PAPERCLUB_SMTP_OAUTH_SCOPE: z.string().default("https://outlook.office365.com/.default"),
};

const NEEDED_TOGETHER: (keyof typeof providerSettings)[][] = [
  ["PAPERCLUB_GITHUB_ID", "PAPERCLUB_GITHUB_SECRET"],
  ["PAPERCLUB_GOOGLE_ID", "PAPERCLUB_GOOGLE_SECRET"],
  ["PAPERCLUB_OIDC_ISSUER", "PAPERCLUB_OIDC_ID", "PAPERCLUB_OIDC_SECRET"],
  ["PAPERCLUB_SMTP_OAUTH_URL", "PAPERCLUB_SMTP_OAUTH_ID", "PAPERCLUB_SMTP_OAUTH_SECRET"],
];

export function refuseHalfSetProviders(settings: Record<string, unknown>, check: z.RefinementCtx) {
  for (const names of NEEDED_TOGETHER) {
    const given = names.find((name) => settings[name]);
    for (const name of names.filter((other) => given && !settings[other]))
      check.addIssue({ code: "custom", path: [name], message: `is needed with ${given}` });
  }
}
