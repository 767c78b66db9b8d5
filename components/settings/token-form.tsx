"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { StayOpen } from "@/components/ui/dialog";
import { Checkbox, Select, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";

const LIFETIMES = [7, 30, 90, 365];

export function TokenForm() {
  const t = useTranslations("settings");
  const [token, setToken] = useState<string>();

  if (token) {
    return (
      <>
        <p className="mb-3 text-sm text-soft">{t("tokenShownOnce")}</p>
        <CopyField label={t("token")} value={token} />
      </>
    );
  }

  return (
    <StayOpen>
      <Form operation="token.create" onDone={({ token }) => setToken(token)}>
        <TextField name="name" label={t("tokenName")} required autoComplete="off" />
        <Select
          name="days"
          label={t("expires")}
          choices={[
            { value: "", label: t("never") },
            ...LIFETIMES.map((days) => ({ value: days, label: t("afterDays", { days }) })),
          ]}
        />
        <Checkbox name="readOnly" label={t("readOnly")} hint={t("readOnlyHint")} />
        <Actions>
          <Submit>{t("createToken")}</Submit>
        </Actions>
      </Form>
    </StayOpen>
  );
}
