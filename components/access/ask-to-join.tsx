"use client";

import { useLocale, useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Select, TextField } from "@/components/ui/fields";
import { BaseForm, Submit } from "@/components/ui/form";
import { Callout } from "@/components/ui/page";
import { randomId } from "@/components/ui/random-id";
import type { OperationInput } from "@/lib/server/operations";
import { NewPasswordField } from "./new-password-field";

export function AskToJoin({ token, people }: { token: string; people: { id: string; name: string }[] }) {
  const t = useTranslations();
  const language = useLocale();
  const [isListed, setIsListed] = useState(false);
  const [asked, setAsked] = useState<{ code: string; email: string }>();
  /** Its id stays the same while the input does, so that sending again after a lost reply asks once. */
  const attempt = useRef({ id: "", json: "" });

  async function send(typed: Record<string, unknown>) {
    const json = JSON.stringify(typed);
    if (attempt.current.json !== json) attempt.current = { id: randomId(), json };
    const input = { ...typed, token, language, id: attempt.current.id };
    const { result, failure } = await call("join.ask", input as OperationInput<"join.ask">);
    if (result) setAsked({ ...result, email: String(typed.email) });
    return failure;
  }

  if (asked)
    return (
      <div className="grid justify-items-start gap-4">
        <Callout tone="accent">{t("joining.asked", asked)}</Callout>
        <p className="text-sm text-soft">{t("joining.yourCode", asked)}</p>
        <ButtonLink href="/login">{t("access.signIn")}</ButtonLink>
      </div>
    );

  return (
    <BaseForm send={send}>
      {people.length > 0 && (
        <Select
          name="personId"
          label={t("joining.whoAreYou")}
          choices={[
            { value: "", label: t("joining.notListed") },
            ...people.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={({ target }) => setIsListed(target.value !== "")}
        />
      )}
      {!isListed && <TextField name="name" label={t("joining.name")} autoComplete="name" required />}
      <TextField name="email" type="email" label={t("access.email")} autoComplete="username" required />
      <NewPasswordField />
      <Submit>{t("joining.ask")}</Submit>
    </BaseForm>
  );
}
