import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useCallback, useRef, useState, useSyncExternalStore } from "react";
import { FileLink } from "@/components/notes/file-link";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Menu } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { upload } from "@/components/ui/upload";
import { isSvg, withQuery } from "@/lib/core/paths";
import type { NoteView } from "@/lib/server/notes/view";
import type { TextSession } from "./live/session";

type Attachment = NoteView["attachments"][number];

const isFigure = ({ name, mediaType }: Attachment) => mediaType.startsWith("image/") || isSvg(name);

function referenceTo(file: Attachment) {
  const { name, url } = file;
  const address = url.replaceAll("(", "%28").replaceAll(")", "%29");
  return `${isFigure(file) ? "!" : ""}[${name.replace(/[[\]\\*_`$<]/g, "\\$&")}](${address})`;
}

/** Uploads to a note, with how far each has come. */
export function useUploads(noteId: string, limitMegabytes: number) {
  const t = useTranslations("editor");
  const router = useRouter();
  const [progress, setProgress] = useState<{ file: File; share: number }[]>([]);

  async function attach(file: File) {
    if (file.size > limitMegabytes * 1e6)
      return void toast({
        failure: {
          code: "too_large",
          message: t("fileTooLarge", { name: file.name, limit: limitMegabytes }),
        },
      });
    setProgress((all) => [...all, { file, share: 0 }]);
    const report = (share: number) =>
      setProgress((all) => all.map((entry) => (entry.file === file ? { file, share } : entry)));
    const { result, failure } = await upload<Attachment>(
      withQuery("/api/files", { noteId, name: file.name }),
      file,
      report,
    );
    setProgress((all) => all.filter((entry) => entry.file !== file));
    if (failure) return void toast({ failure });
    if (!isFigure(result) && (file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name)))
      toast({ failure: { code: "invalid", message: t("cannotShow", { name: file.name }) } });
    router.refresh();
    return referenceTo(result);
  }

  return { attach, progress };
}

type Uploads = ReturnType<typeof useUploads>;

export function UploadProgress({ progress }: Pick<Uploads, "progress">) {
  return progress.map(({ file, share }, index) => (
    <label key={index} className="flex items-center gap-3 text-sm text-soft">
      <span className="truncate">{file.name}</span>
      <progress value={share} className="h-1.5 w-32 shrink-0" />
    </label>
  ));
}

/** A figure that the text shows is not listed, so that nobody deletes it from under the text. */
function useListed(files: Attachment[], text?: TextSession) {
  const shownIds = useSyncExternalStore(
    useCallback((onNews) => text?.watch({ onNews }) ?? (() => {}), [text]),
    () => {
      const figures = files.filter(isFigure);
      const source = figures.length ? text?.writer.text.toString() : "";
      return figures.flatMap(({ id }) => (source?.includes(`/files/${id}/`) === false ? [] : id)).join();
    },
  );
  return files.filter(({ id }) => !shownIds.includes(id));
}

interface AttachmentsProps extends Pick<Uploads, "attach"> {
  files: Attachment[];
  text?: TextSession;
}

export function Attachments({ files, text, attach }: AttachmentsProps) {
  const t = useTranslations();
  const listed = useListed(files, text);
  const picker = useRef<HTMLInputElement>(null);

  function attachPicked(input: HTMLInputElement) {
    for (const file of input.files ?? []) void attach(file);
    input.value = "";
  }

  return (
    <>
      {listed.map((file) => (
        <span key={file.id} className="flex max-w-full items-center">
          <FileLink file={file} />
          <Menu look="tool" aria-label={t("editor.fileActions", { name: file.name })} className="sm:size-8">
            <ActionButton
              look="dangerItem"
              action={{ operation: "file.delete", input: { id: file.id } }}
              done={t("common.deleted")}
              undo={{ operation: "file.restore", input: { id: file.id } }}
            >
              {t("common.delete")}
            </ActionButton>
          </Menu>
        </span>
      ))}
      <Button look="quiet" onClick={() => picker.current?.click()}>
        <Icon name="attach" />
        {t("editor.attach")}
      </Button>
      <input ref={picker} type="file" multiple hidden onChange={(event) => attachPicked(event.target)} />
    </>
  );
}
