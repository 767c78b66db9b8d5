"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useRef, useState, type ChangeEvent, type ClipboardEvent } from "react";
import { richPaste } from "@/components/editor/rich-paste";
import { Button } from "@/components/ui/button";
import type { CallFailure } from "@/components/ui/call";
import { FailureCallout } from "@/components/ui/failure";
import { DraftArea } from "@/components/ui/draft-area";
import { Actions, BaseForm, Submit } from "@/components/ui/form";
import { upload } from "@/components/ui/upload";
import { LIMITS } from "@/lib/core/limits";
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
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function SourceForm({ onUploaded }: { onUploaded(files: Uploaded[]): void }) {
  const t = useTranslations("imports");
  const picker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const [bytes, setBytes] = useState<{ sent: number; total: number }>();
  const [failure, setFailure] = useState<CallFailure>();
  const [isOver, setIsOver] = useState(false);

  /** Said here, so that nobody waits for an upload that will be refused. */
  function overLimit(count: number, size: number) {
    if (count > LIMITS.importFiles) return t("tooManyFiles", { limit: LIMITS.importFiles });
    return size > LIMITS.importBytes ? t("tooLarge", { gigabytes: LIMITS.importBytes / 1e9 }) : undefined;
  }

  function sendChosen({ currentTarget }: ChangeEvent<HTMLInputElement>) {
    void send(chosenFiles(currentTarget.files)).then(setFailure);
    currentTarget.value = "";
  }

  async function send(files: NamedFile[]): Promise<CallFailure | undefined> {
    const total = files.reduce((sum, { content }) => sum + content.size, 0);
    const refusal = overLimit(files.length, total);
    setFailure(undefined);
    if (refusal) return { code: "too_large", message: refusal };
    const uploaded: Uploaded[] = [];
    let sent = 0;
    for (const { name, content } of files) {
      setBytes({ sent, total });
      const outcome = await upload<{ id: string }>("/api/imports", content, (part) =>
        setBytes({ sent: sent + (part || 0) * content.size, total }),
      );
      setBytes(undefined);
      if (outcome.failure) return outcome.failure;
      uploaded.push({ id: outcome.result.id, name });
      sent += content.size;
    }
    if (files.length) onUploaded(uploaded);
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
        void droppedFiles(event.dataTransfer).then(send).then(setFailure);
      }}
    >
      <BaseForm
        send={({ text }) => send([{ name: `${t("pasted")}.txt`, content: new Blob([String(text)]) }])}
      >
        <DraftArea
          name="text"
          label={t("pasteLabel")}
          hint={t("pasteHint")}
          rows={9}
          required
          spellCheck={false}
          onPaste={pasteWithLinks}
        />
        <Actions>
          <Submit disabled={!!bytes}>{t("preview")}</Submit>
          <Button disabled={!!bytes} onClick={() => picker.current?.click()}>
            {t("chooseFiles")}
          </Button>
          <Button disabled={!!bytes} onClick={() => folderPicker.current?.click()}>
            {t("chooseFolder")}
          </Button>
          {bytes && (
            <Progress
              label={t("uploading", {
                sent: Math.floor(bytes.sent / 1e6),
                total: Math.ceil(bytes.total / 1e6),
              })}
              share={bytes.sent / (bytes.total || 1)}
            />
          )}
        </Actions>
        <FailureCallout failure={failure} />
      </BaseForm>
      <input ref={picker} type="file" multiple hidden onChange={sendChosen} />
      <input ref={folderPicker} type="file" hidden onChange={sendChosen} {...{ webkitdirectory: "" }} />
    </div>
  );
}
