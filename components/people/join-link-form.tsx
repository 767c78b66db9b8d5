"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { CopyField } from "@/components/ui/copy-field";
import { StayOpen } from "@/components/ui/dialog";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Moment } from "@/components/ui/time";

export function JoinLinkForm({ expiresAt }: { expiresAt: Date | null }) {
  const t = useTranslations("joining");
  const [url, setUrl] = useState<string>();
  const validity = expiresAt && (
    <p className="text-sm text-soft">{t.rich("worksUntil", { time: () => <Moment at={expiresAt} /> })}</p>
  );
  if (url)
    return (
      <div className="grid gap-3">
        <CopyField label={t("link")} value={url} />
        <p className="text-sm text-soft">{t("copyNow")}</p>
        {validity}
      </div>
    );

  return (
    <StayOpen>
      <Form operation="join.createLink" onDone={(link) => setUrl(link.url)}>
        <p className="text-sm text-soft">{t("linkLead")}</p>
        <TextField name="days" type="number" label={t("days")} defaultValue={7} min={1} max={30} required />
        <Checkbox name="showsNames" label={t("showsNames")} hint={t("showsNamesHint")} defaultChecked />
        {validity}
        <Actions>
          <Submit>{t(expiresAt ? "replace" : "make")}</Submit>
          {expiresAt && (
            <ActionButton look="danger" action={{ operation: "join.revokeLink", input: {} }}>
              {t("revoke")}
            </ActionButton>
          )}
        </Actions>
      </Form>
    </StayOpen>
  );
}
