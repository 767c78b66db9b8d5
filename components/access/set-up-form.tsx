"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { call } from "@/components/ui/call";
import { TextField } from "@/components/ui/fields";
import { BaseForm, Submit } from "@/components/ui/form";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import type { OperationInput } from "@/lib/server/operations";
import { signInAndGo } from "./auth-requests";
import { NewPasswordField } from "./new-password-field";

function suggestLocalZone(input: HTMLInputElement | null) {
  if (input) input.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function SetUpForm({ token }: { token: string }) {
  const t = useTranslations("access");
  const language = useLocale();
  const router = useRouter();

  async function send(typed: Record<string, unknown>) {
    // The address that works for the organiser will work for the lab, unless it is their own machine's.
    const url = /^(localhost|127\.|\[::1\])/.test(location.hostname) ? undefined : location.origin;
    const { result, failure } = await call("lab.setUp", {
      ...typed,
      token,
      language,
      url,
    } as OperationInput<"lab.setUp">);
    if (result && (await signInAndGo({ ...result, password: String(typed.password) }, "/")))
      router.push("/login");
    return failure;
  }

  return (
    <BaseForm send={send}>
      <TextField name="labName" label={t("labName")} required autoFocus />
      <TimeZoneField name="timeZone" label={t("timeZone")} ref={suggestLocalZone} required />
      <TextField name="name" label={t("yourName")} autoComplete="name" required />
      <TextField name="email" type="email" label={t("email")} autoComplete="username" required />
      <NewPasswordField />
      <Submit>{t("createLab")}</Submit>
    </BaseForm>
  );
}
