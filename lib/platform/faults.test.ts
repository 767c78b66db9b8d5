import { DriverAdapterError } from "@prisma/driver-adapter-utils";
import { expect, test } from "vitest";
import { asRefusal } from "./faults";

test.each([
  [{ kind: "postgres", originalCode: "57P01", message: "terminating connection" }, "errors.unavailable"],
  [{ kind: "ConnectionClosed" }, "errors.unavailable"],
  [{ kind: "DatabaseNotReachable" }, "errors.unavailable"],
  [{ kind: "postgres", originalCode: "53100", message: "could not extend file" }, "errors.diskFull"],
  [{ kind: "postgres", originalCode: "42601", message: "syntax error" }, undefined],
])("a commit that fails with %o is answered with %s", (cause, key) => {
  expect(asRefusal(new DriverAdapterError(cause))?.key).toBe(key);
});
