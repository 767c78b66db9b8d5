import type { Failure } from "@/lib/core/api";
import { HTTP_STATUS } from "@/lib/core/errors";
import type { Language } from "@/lib/core/languages";
import { translatorFor } from "@/lib/core/translate";
import { asRefusal } from "@/lib/platform/faults";
import type { Runtime } from "@/lib/platform/runtime";

/** What a route answers when it has thrown. Anything but a deliberate refusal is logged. */
export function failureReply(
  { log }: Runtime,
  thrown: unknown,
  language: Language,
): { status: number; body: { error: Failure } } {
  const t = translatorFor(language);
  const refusal = asRefusal(thrown);
  if (refusal !== thrown) log.error({ err: thrown }, "A request failed");
  if (!refusal)
    return { status: 500, body: { error: { code: "internal", message: t("errors.unexpected") } } };

  const { values, fields, details } = refusal.particulars;
  const error = {
    code: refusal.code,
    message: t(refusal.key, values),
    fields:
      fields &&
      Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, t(field.key, field.values)])),
    details,
  };
  return { status: HTTP_STATUS[refusal.code], body: { error } };
}
