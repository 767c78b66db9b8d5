import type { ErrorCode } from "./errors";

/** A write that relies on the login cookie must carry this header, which no other site can make a browser send. */
export const SAME_SITE_HEADER = "x-paperclub";

/** A request that repeats an earlier one's value here gets that one's result, and does nothing. */
export const ATTEMPT_HEADER = "idempotency-key";

/** What the JSON API puts under `error`. */
export interface Failure {
  code: ErrorCode | "internal";
  message: string;
  fields?: Record<string, string>;
  details?: unknown;
}
