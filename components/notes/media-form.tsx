"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Outcome } from "@/components/ui/call";
import { FailureCallout } from "@/components/ui/failure";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { Callout } from "@/components/ui/page";
import { upload } from "@/components/ui/upload";
import { withQuery } from "@/lib/core/paths";
import type { NoteView } from "@/lib/server/notes/view";

function SlidesUpload({ noteId }: { noteId: string }) {
  const t = useTranslations("talk");
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);
  const [share, setShare] = useState<number>();
  const [outcome, setOutcome] = useState<Outcome<{ name: string }>>();

  async function send(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    setShare(0);
    setOutcome(await upload(withQuery("/api/files", { noteId, name: file.name }), file, setShare));
    setShare(undefined);
    input.value = "";
    router.refresh();
  }

  return (
    <div className="grid justify-items-start gap-2">
      <Button aria-busy={share !== undefined} onClick={() => share ?? picker.current?.click()}>
        <Icon name="attach" />
        {t("uploadSlides")}
      </Button>
      <input ref={picker} type="file" hidden onChange={({ target }) => send(target)} />
      {share !== undefined && (
        <progress value={share} aria-label={t("uploadSlides")} className="h-1.5 w-full" />
      )}
      {outcome?.result && <Callout tone="accent">{t("attached", { name: outcome.result.name })}</Callout>}
      <FailureCallout failure={outcome?.failure} />
    </div>
  );
}

export function MediaForm({
  id,
  slidesUrl,
  recordingUrl,
}: Pick<NoteView, "id" | "slidesUrl" | "recordingUrl">) {
  const t = useTranslations();
  return (
    <Form operation="note.linkMedia" values={{ id }} changesOnly done={t("common.saved")}>
      <SlidesUpload noteId={id} />
      <TextField
        name="slidesUrl"
        type="url"
        label={t("talk.slidesLink")}
        hint={t("talk.slidesHint")}
        defaultValue={slidesUrl ?? ""}
      />
      <TextField
        name="recordingUrl"
        type="url"
        label={t("talk.recordingLink")}
        defaultValue={recordingUrl ?? ""}
      />
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </Form>
  );
}
