import { call } from "@/components/ui/call";
import { toast } from "@/components/ui/toast";
import type { OperationInput, OperationName } from "@/lib/server/operations";
import { catchUp } from "./channel";

/** Runs an operation whose effect a followed query shows. Resolves once it does, with whether it worked. */
export async function act<Name extends OperationName>(operation: Name, input: OperationInput<Name>) {
  const { failure } = await call(operation, input);
  if (failure) toast({ failure });
  else await catchUp();
  return !failure;
}
