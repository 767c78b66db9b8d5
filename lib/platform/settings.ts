import { z } from "zod";
import * as field from "@/lib/core/fields";
import { providerSettings, refuseHalfSetProviders } from "./provider-settings";
import { lowerCaseProxySettings, proxySettings } from "./proxy-settings";

export const settingsSchema = z.object({
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  PAPERCLUB_URL: field.origin.optional(),
  PAPERCLUB_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  PAPERCLUB_UPLOAD_MB: z.coerce.number().positive().max(2000).default(100),
  PAPERCLUB_LOOKUPS: z.stringbool().default(true),
  PAPERCLUB_ADS_TOKEN: z.string().trim().optional(),
  PAPERCLUB_IEEE_KEY: z.string().trim().optional(),
  PAPERCLUB_SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  PAPERCLUB_MAIL_FROM: z.email().optional(),
  ...providerSettings,
  ...proxySettings,
});

export type Settings = z.output<typeof settingsSchema>;

export function readSettings(environment: Record<string, string | undefined>): Settings {
  // Compose files and unit files commonly pass a variable that is not set as an empty one.
  const variables = { ...environment, ...lowerCaseProxySettings(environment) };
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { data, error } = settingsSchema.superRefine(refuseHalfSetProviders).safeParse(given);
  if (data) return data;
  throw new Error(
    error.issues.map((issue) => `Bad setting ${issue.path.join(".")}: ${issue.message}.`).join(" "),
  );
}
