// A long text that several people may edit in a form. Whoever saves it says which text they started from.
import { z } from "zod";
import { fieldError } from "./errors";

export const previous = z.string().optional();

interface Versions {
  stored: string | null;
  previous?: string;
  /** Undefined if the text is not being changed. */
  next?: string | null;
}

const withPlainBreaks = (text: string) => text.replace(/\r\n?/g, "\n");

/** Refuses a save that would replace words that its sender has not seen. */
export function refuseOverwrite(field: string, { stored, previous, next }: Versions) {
  if (next === undefined || previous === undefined) return;
  if (stored && ![previous, next ?? ""].map(withPlainBreaks).includes(withPlainBreaks(stored)))
    throw fieldError("conflict", field, "errors.changedMeanwhile");
}
