"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { LIMITS } from "@/lib/core/limits";
import { PaperField } from "./paper-field";
import { usePdf } from "./use-pdf";

export function AttachPaperForm({ noteId, replaces }: { noteId: string; replaces?: string }) {
  const t = useTranslations("paperBox");
  const { setPdf, offer, attach } = usePdf();
  const [text, setText] = useState("");
  return (
    <Form operation="paper.attach" values={{ noteId, replaces }} onDone={({ paperId }) => attach(paperId)}>
      <PaperField text={text} setText={setText} onPdf={setPdf} />
      {offer}
      <Actions>
        <Submit>{t("use")}</Submit>
      </Actions>
    </Form>
  );
}

export function SuggestionForm({ paperId }: { paperId: string }) {
  const t = useTranslations("paperBox");
  return (
    <Form operation="suggestion.add" values={{ paperId }} done={t("suggested")} goTo="/papers">
      <TextField name="reason" label={t("why")} maxLength={LIMITS.title} />
      <Actions>
        <Submit>{t("suggest")}</Submit>
      </Actions>
    </Form>
  );
}
