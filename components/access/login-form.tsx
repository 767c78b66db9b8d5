"use client";

import { useTranslations } from "next-intl";
import { OFFLINE } from "@/components/ui/call";
import { TextField } from "@/components/ui/fields";
import { BaseForm, Submit } from "@/components/ui/form";
import { signInAndGo } from "./auth-requests";

export function LoginForm({ destination }: { destination: string }) {
  const t = useTranslations("access");

  async function send({ email, password }: Record<string, unknown>) {
    const code = await signInAndGo({ email: String(email), password: String(password) }, destination);
    if (code === "unavailable") return OFFLINE.failure;
    if (code === "forbidden") return { code, message: t("notLetInYet") } as const;
    return {
      code: "invalid",
      message: t(code === "rate_limited" ? "tooManyAttempts" : "wrongCredentials"),
    } as const;
  }

  return (
    <BaseForm send={send}>
      <TextField name="email" type="email" label={t("email")} autoComplete="username" required autoFocus />
      <TextField
        name="password"
        type="password"
        label={t("password")}
        autoComplete="current-password"
        required
      />
      <Submit>{t("signIn")}</Submit>
    </BaseForm>
  );
}
