import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, useTransition, type ReactNode } from "react";
import { useLive } from "@/components/live/use-live";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { isShortcut } from "@/components/ui/keys";
import { toast } from "@/components/ui/toast";
import { paths } from "@/lib/core/paths";
import type { NoteView } from "@/lib/server/notes/view";
import { PlainEditor } from "./live/plain-editor";
import { SaveStatus, Trouble } from "./live/status";
import { useLiveText } from "./live/use-live-text";
import { MarkdownEditor } from "./markdown-editor";
import { Panes } from "./panes";
import { Preview } from "./preview";
import { Attachments, UploadProgress, useUploads } from "./uploads";

export interface NoteEditorProps {
  note: Pick<NoteView, "id" | "attachments">;
  writerId: string;
  uploadMegabytes: number;
  /** Stands under the title. */
  children?: ReactNode;
}

/** Fetches the page again when something around the text changes. Watching the note would do so at every save. */
function useSurroundings(id: string) {
  const router = useRouter();
  const surroundings = useLive("note.surroundings", { id });
  const seen = useRef(surroundings);
  useEffect(() => {
    if (seen.current && JSON.stringify(seen.current) !== JSON.stringify(surroundings)) router.refresh();
    seen.current = surroundings;
  }, [surroundings, router]);
}

export default function NoteEditor({ note, writerId, uploadMegabytes, children }: NoteEditorProps) {
  const t = useTranslations();
  const router = useRouter();
  const title = useLiveText(writerId, `title:${note.id}`);
  const summary = useLiveText(writerId, `note:${note.id}`);
  const { attach, progress } = useUploads(note.id, uploadMegabytes);
  const [isLeaving, startLeaving] = useTransition();
  const previewPane = useRef<HTMLDivElement>(null);
  useSurroundings(note.id);

  /** Readers would get the text at the next pause anyway. This is so that the next page has it. */
  async function showReaders() {
    for (const session of [title?.session, summary?.session].filter((one) => one !== undefined)) {
      if (!(await session.delivered())) return false;
      const { failure } = await call("text.save", { key: session.key });
      if (failure && failure.code !== "invalid") toast({ failure });
      if (failure) return false;
    }
    return true;
  }

  const isBusy = isLeaving || progress.length > 0;
  function finish() {
    if (isBusy) return;
    startLeaving(async () => {
      if (!(await showReaders())) return;
      startLeaving(() => {
        router.push(paths.note(note.id));
        router.refresh();
      });
    });
  }

  const onShortcut = useEffectEvent((event: KeyboardEvent) => {
    if (isShortcut(event, "Enter")) finish();
    else if (isShortcut(event, "s")) void showReaders();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    addEventListener("keydown", onShortcut);
    return () => removeEventListener("keydown", onShortcut);
  }, []);

  function followScroll(share: number) {
    const pane = previewPane.current;
    pane?.scrollTo({ top: share * (pane.scrollHeight - pane.clientHeight) });
  }

  const session = summary?.isLoaded ? summary.session : undefined;
  return (
    <div className="grid gap-3 *:min-w-0">
      <div className="grid gap-1 *:min-w-0">
        <PlainEditor
          isOneLine
          session={title?.isLoaded ? title.session : undefined}
          label={t("editor.title")}
          placeholder={t("editor.title")}
          className="-mx-2 w-auto border-transparent bg-transparent px-2 py-0.5 text-xl font-semibold tracking-tight hover:border-edge sm:text-2xl"
        />
        <Trouble text={title} showsFailure={title?.failure?.fields !== undefined} />
        <div className="flex flex-wrap items-center gap-x-5 py-0.5">
          {children}
          <Attachments files={note.attachments} text={session} attach={attach} />
        </div>
      </div>
      <Panes
        previewRef={previewPane}
        editor={
          session ? (
            <MarkdownEditor session={session} onScroll={followScroll} attach={attach} />
          ) : (
            <div className="h-full rounded-lg bg-wash" />
          )
        }
        preview={session && <Preview session={session} />}
      />
      <div className="sticky bottom-0 z-10 -mx-1 -my-3 grid gap-2 bg-page px-1 py-3 *:min-w-0">
        <UploadProgress progress={progress} />
        <Trouble text={summary} />
        <div className="flex items-center gap-x-4">
          <Button look="primary" className="shrink-0" disabled={isBusy} onClick={finish}>
            {t("editor.done")}
          </Button>
          <SaveStatus texts={[summary, title]} />
          {summary?.names && (
            <span className="min-w-0 flex-1 truncate text-right text-sm text-faint">
              {t("editor.alsoHere", { names: summary.names })}
            </span>
          )}
        </div>
      </div>
    </div>
  );
}
