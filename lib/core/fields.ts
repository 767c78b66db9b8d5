// The zod types that operations share.
import { z } from "zod";
import { LANGUAGES } from "./languages";
import { LIMITS } from "./limits";
import { ROLES } from "./policy";
import { isTimeZone } from "./wall-time";

export const id = z.string().min(1).max(64);
/** Chosen by the sender, so that a retry or a double click makes one. */
export const chosenId = z.string().regex(/^[\w-]{12,64}$/);
export const byId = z.object({ id });
export const ids = z
  .array(id)
  .max(500)
  .transform((list) => [...new Set(list)]);

export const version = z.int32().min(1);

export const date = z.iso.date().refine((day) => day >= "1800" && day < "2200", "errors.date");
export const year = z.number().int().min(1800).max(2199);
export const time = z.iso.time({ precision: -1 });
export const timeZone = z.string().max(64).refine(isTimeZone, "errors.timeZone");

/** Text on one line. Line breaks, which come along when a title is copied from a PDF, become spaces. */
export const line = (longest: number) =>
  z
    .string()
    .overwrite((text) => text.replace(/[\s]+/g, (space) => (/[^ \u3000]/.test(space) ? " " : space)))
    .trim()
    .min(1)
    .max(longest);

/** Lets a field be cleared, with null or with the empty text that a form sends. */
export const clearable = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value: z.input<Schema> | null) => (typeof value === "string" && !value.trim() ? null : value),
    schema.nullable(),
  );

export const markdown = (longest: number) =>
  z
    .string()
    .max(longest)
    .overwrite((text) => text.replace(/\r\n?/g, "\n"));

export const name = line(LIMITS.name);
export const title = line(LIMITS.title);
export const summary = markdown(LIMITS.summary);
export const remark = markdown(LIMITS.remark).trim().min(1);
export const email = z.string().trim().toLowerCase().max(254).pipe(z.email());
export const password = z.string().min(LIMITS.shortestPassword).max(LIMITS.longestPassword);
export const webAddress = z.url({ protocol: /^https?$/ }).max(2000);
export const origin = webAddress.transform((url) => new URL(url).origin);
export const language = z.enum(LANGUAGES);
export const role = z.enum(ROLES);

export const paging = {
  limit: z.number().int().min(1).max(LIMITS.pageSize).default(50),
  cursor: z.string().max(200).nullish(),
};
