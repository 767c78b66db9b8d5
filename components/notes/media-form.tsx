"use client";

import { useTranslations } from "next-intl";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import type { NoteView } from "@/lib/server/notes/view";

export function MediaForm({
  id,
  slidesUrl,
  recordingUrl,
}: Pick<NoteView, "id" | "slidesUrl" | "recordingUrl">) {
  const t = useTranslations();
  return (
    <Form operation="note.linkMedia" values={{ id }} changesOnly done={t("common.saved")}>
      <TextField
        name="slidesUrl"
        type="url"
        label={t("talk.slides")}
        hint={t("talk.slidesHint")}
        defaultValue={slidesUrl ?? ""}
      />
      <TextField
        name="recordingUrl"
        type="url"
        label={t("talk.recording")}
        defaultValue={recordingUrl ?? ""}
      />
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </Form>
  );
}
