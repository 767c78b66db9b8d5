// How the browser reaches operations: through the same JSON API as any script.
import { ATTEMPT_HEADER, SAME_SITE_HEADER, type Failure } from "@/lib/core/api";
import type { OperationInput, OperationName, OperationResult } from "@/lib/server/operations";

/** A value after a trip through JSON. */
export type Sent<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Sent<Value[Key]> }
    : Value;

export type ResultOfCall<Name extends OperationName> = Sent<OperationResult<Name>>;
export type CallFailure = Omit<Failure, "code"> & { code: Failure["code"] | "offline" };
export type Outcome<Result> =
  { result: Result; failure?: undefined } | { result?: undefined; failure: CallFailure };

/** An operation with its input, as data that a server component can hand to a client one. */
export type Invocation = {
  [Name in OperationName]: { operation: Name; input: OperationInput<Name> };
}[OperationName];

export const OFFLINE: Outcome<never> = { failure: { code: "offline", message: "" } };

/** Reads the API's reply. Anything else, such as a proxy's error page, means that the server was not reached. */
export function outcomeOf<Result>(status: number, body: string): Outcome<Result> {
  try {
    const parsed = JSON.parse(body);
    return status === 200 ? { result: parsed } : parsed.error ? { failure: parsed.error } : OFFLINE;
  } catch {
    return OFFLINE;
  }
}

/** Never throws. Calls with the same `attempt` act once. */
export async function call<Name extends OperationName>(
  operation: Name,
  input: OperationInput<Name>,
  signal?: AbortSignal,
  attempt?: string,
) {
  try {
    const headers = {
      "content-type": "application/json",
      [SAME_SITE_HEADER]: "1",
      ...(attempt && { [ATTEMPT_HEADER]: attempt }),
    };
    const response = await fetch(`/api/v1/${operation}`, {
      method: "POST",
      headers,
      body: JSON.stringify(input),
      signal,
    });
    return outcomeOf<ResultOfCall<Name>>(response.status, await response.text());
  } catch {
    return OFFLINE;
  }
}
