"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { call } from "@/components/ui/call";
import { TextField } from "@/components/ui/fields";
import { BaseForm, Submit } from "@/components/ui/form";
import type { OperationInput } from "@/lib/server/operations";
import { signInAndGo } from "./auth-requests";
import { NewPasswordField } from "./new-password-field";

export function JoinForm({
  token,
  email,
  isReset,
}: {
  token: string;
  email: string | null;
  isReset: boolean;
}) {
  const t = useTranslations("access");
  const language = useLocale();
  const router = useRouter();

  async function send(typed: Record<string, unknown>) {
    const input = { ...typed, token, language: isReset ? undefined : language };
    const { result, failure } = await call("link.redeem", input as OperationInput<"link.redeem">);
    if (result && (await signInAndGo({ ...result, password: String(typed.password) }, "/")))
      router.push("/login");
    return failure;
  }

  return (
    <BaseForm send={send}>
      <TextField
        name="email"
        type="email"
        label={t("email")}
        defaultValue={email ?? ""}
        readOnly={email !== null}
        autoComplete="username"
        required
      />
      <NewPasswordField />
      <Submit>{t(isReset ? "setPassword" : "join")}</Submit>
    </BaseForm>
  );
}
