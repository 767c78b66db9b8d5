"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { uploadPdf } from "@/components/reader/use-pdf-upload";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { toast } from "@/components/ui/toast";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { PaperField } from "./paper-field";

/** The paper box with an offer to keep its PDF, and the step that uploads it once there is a paper. */
function usePdf() {
  const t = useTranslations("paperBox");
  const [pdf, setPdf] = useState<File>();
  const [isKept, setIsKept] = useState(true);

  async function attach(paperId: string | undefined) {
    if (!pdf || !isKept || !paperId) return;
    const { failure } = await uploadPdf(paperId, pdf);
    // The form goes on to announce its own success, which must not hide this.
    if (failure) setTimeout(toast, 0, { failure });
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
    <Form operation="paper.attach" values={{ noteId, replaces }} onDone={({ paperId }) => attach(paperId)}>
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
    <Form operation="note.create" onDone={({ paper }) => attach(paper?.id)} goTo={paths.editNote("{id}")}>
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
  const { setPdf, offer, attach } = usePdf();
  return (
    <Form
      operation="suggestion.add"
      values={{ paperId }}
      onDone={(suggestion) => attach(suggestion.paperId)}
      done={t("suggested")}
      goTo="/papers"
    >
      {!paperId && <PaperField onPdf={setPdf} />}
      {offer}
      <TextField name="reason" label={t("why")} maxLength={LIMITS.title} />
      <Actions>
        <Submit>{t("suggest")}</Submit>
      </Actions>
    </Form>
  );
}

export function AddPapersForm() {
  const t = useTranslations("paperBox");
  const { setPdf, offer, attach } = usePdf();
  async function report({ items }: { items: { id: string; created: boolean }[] }) {
    await attach(items[0]?.id);
    toast({ text: t("added", { count: items.filter(({ created }) => created).length }) });
  }
  return (
    <Form operation="paper.add" onDone={report} goTo="/papers">
      <PaperField isList name="text" onPdf={setPdf} />
      {offer}
      <Actions>
        <Submit>{t("add")}</Submit>
      </Actions>
    </Form>
  );
}
