"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { toast } from "@/components/ui/toast";
import { upload } from "@/components/ui/upload";
import { LIMITS } from "@/lib/core/limits";
import { paths, withQuery } from "@/lib/core/paths";
import { PaperField } from "./paper-field";

/** The paper box with an offer to keep its PDF, and the step that uploads it once there is a note. */
function usePdf() {
  const t = useTranslations("paperBox");
  const [pdf, setPdf] = useState<File>();
  const [isKept, setIsKept] = useState(true);

  async function attach({ id }: { id: string }) {
    if (!pdf || !isKept) return;
    const { failure } = await upload(withQuery("/api/files", { noteId: id, name: pdf.name }), pdf, () => {});
    if (failure) toast({ failure });
  }

  const offer = pdf && (
    <Checkbox label={t("keepPdf", { name: pdf.name })} checked={isKept} onChange={() => setIsKept(!isKept)} />
  );
  return { setPdf, offer, attach };
}

export function AttachPaperForm({ noteId, replaces }: { noteId: string; replaces?: string }) {
  const t = useTranslations("paperBox");
  const { setPdf, offer, attach } = usePdf();
  return (
    <Form operation="paper.attach" values={{ noteId, replaces }} onDone={attach}>
      <PaperField onPdf={setPdf} />
      {offer}
      <Actions>
        <Submit>{t("use")}</Submit>
      </Actions>
    </Form>
  );
}

export function PaperNoteForm() {
  const t = useTranslations("paperBox");
  const { setPdf, offer, attach } = usePdf();
  return (
    <Form operation="note.create" onDone={attach} goTo={paths.editNote("{id}")}>
      <PaperField onPdf={setPdf} />
      {offer}
      <Actions>
        <Submit>{t("startNote")}</Submit>
      </Actions>
    </Form>
  );
}

export function SuggestionForm({ paperId }: { paperId?: string }) {
  const t = useTranslations("paperBox");
  return (
    <Form operation="suggestion.add" values={{ paperId }} done={t("suggested")} goTo="/papers">
      {!paperId && <PaperField />}
      <TextField name="reason" label={t("why")} maxLength={LIMITS.title} />
      <Actions>
        <Submit>{t("suggest")}</Submit>
      </Actions>
    </Form>
  );
}

export function AddPapersForm() {
  const t = useTranslations("paperBox");
  const report = ({ items }: { items: { created: boolean }[] }) =>
    toast({ text: t("added", { count: items.filter(({ created }) => created).length }) });
  return (
    <Form operation="paper.add" onDone={report} goTo="/papers">
      <PaperField isList name="text" />
      <Actions>
        <Submit>{t("add")}</Submit>
      </Actions>
    </Form>
  );
}
