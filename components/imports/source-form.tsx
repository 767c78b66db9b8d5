"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useRef, useState, type ClipboardEvent } from "react";
import { richPaste } from "@/components/editor/rich-paste";
import { Button } from "@/components/ui/button";
import type { CallFailure } from "@/components/ui/call";
import { FailureCallout } from "@/components/ui/failure";
import { TextArea } from "@/components/ui/fields";
import { Actions, BaseForm, Submit } from "@/components/ui/form";
import { upload } from "@/components/ui/upload";
import { chosenFiles, droppedFiles, type NamedFile } from "./dropped-files";
import { Progress } from "./progress";

export interface Uploaded {
  id: string;
  name: string;
}

/** A page's plain text has lost its links, and the marks that tell a heading from a line or one cell from the next. */
async function pasteWithLinks(event: ClipboardEvent<HTMLTextAreaElement>) {
  const field = event.currentTarget;
  const markdown = richPaste(event.clipboardData);
  if (!markdown) return;
  event.preventDefault();
  field.setRangeText(await markdown, field.selectionStart, field.selectionEnd, "end");
}

export function SourceForm({ onUploaded }: { onUploaded(files: Uploaded[]): void }) {
  const t = useTranslations("imports");
  const picker = useRef<HTMLInputElement>(null);
  const [share, setShare] = useState<number>();
  const [failure, setFailure] = useState<CallFailure>();
  const [isOver, setIsOver] = useState(false);

  async function send(files: NamedFile[]) {
    const uploaded: Uploaded[] = [];
    setFailure(undefined);
    for (const [index, { name, content }] of files.entries()) {
      const outcome = await upload<{ id: string }>("/api/imports", content, (part) =>
        setShare((index + part) / files.length),
      );
      setFailure(outcome.failure);
      if (outcome.failure) break;
      uploaded.push({ id: outcome.result.id, name });
    }
    setShare(undefined);
    if (files.length && uploaded.length === files.length) onUploaded(uploaded);
    return undefined;
  }

  return (
    <div
      className={clsx("rounded-lg outline-offset-8", isOver && "outline-2 outline-accent outline-dashed")}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setIsOver(false);
        void droppedFiles(event.dataTransfer).then(send);
      }}
    >
      <BaseForm
        send={({ text }) => send([{ name: `${t("pasted")}.txt`, content: new Blob([String(text)]) }])}
      >
        <TextArea
          name="text"
          label={t("pasteLabel")}
          hint={t("pasteHint")}
          rows={9}
          required
          spellCheck={false}
          onPaste={pasteWithLinks}
        />
        <Actions>
          <Submit disabled={share !== undefined}>{t("preview")}</Submit>
          <Button onClick={() => picker.current?.click()}>{t("chooseFiles")}</Button>
          {share !== undefined && <Progress label={t("uploading")} share={share} />}
        </Actions>
        <FailureCallout failure={failure} />
      </BaseForm>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void send(chosenFiles(currentTarget.files));
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
