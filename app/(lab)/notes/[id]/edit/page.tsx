import { getTranslations } from "next-intl/server";
import { LazyNoteEditor } from "@/components/editor/lazy-note-editor";
import { Presenters } from "@/components/notes/presenters";
import { NotePapers, PaperItems } from "@/components/papers/note-papers";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Menu } from "@/components/ui/menu";
import { Day } from "@/components/ui/time";
import { paths } from "@/lib/core/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { isAhead } from "@/lib/core/schedule/when";
import { readScope } from "@/lib/platform/scope";
import { listSuggestions } from "@/lib/server/papers/suggestions";
import { getSession } from "@/lib/server/sessions/read";
import { load, readQuery, signedIn, type RouteProps } from "@/lib/web/page";
import { noteMetadata, noteOf } from "../note";

export const generateMetadata = noteMetadata;

/** Not a `livePage`: its editor follows the note, and must stay on the screen if the note goes to the bin. */
export default async function EditNotePage(props: RouteProps<"id">) {
  const { actor, runtime, lab } = await signedIn("member");
  const t = await getTranslations();
  const note = await noteOf(props);
  const { id, kind, attachments, session } = note;
  const isTurn = session && isAhead(await load(getSession, { id: session.id }), readScope(runtime, lab));
  const canDelete = !isTurn || canArrangeTalk(actor, note.presenters);
  const { choose } = await readQuery(props.searchParams);
  const papers = { note, suggestions: await load(listSuggestions, {}), choosing: choose };

  return (
    <main id="main" className="editor mx-auto max-w-site px-4 pt-1 pb-3 sm:px-6 sm:pt-4">
      <ClientMessages of={["editor", "typing", "paperBox"]}>
        <div className="flex items-center justify-between">
          <div className="facts">
            <h1>
              {session ? (
                <span className="sr-only">{t("editor.pageTitle", { kind })}</span>
              ) : (
                t("editor.pageTitle", { kind })
              )}
              {session && <Day date={session.date} />}
            </h1>
            <Presenters people={note.presenters} />
          </div>
          <Menu look="tool" className="-mr-2">
            <PaperItems {...papers} />
            <hr />
            <ButtonLink look="item" href={paths.history(id)}>
              {t("notes.history")}
            </ButtonLink>
            {canDelete && (
              <ActionButton
                look="dangerItem"
                action={{ operation: "note.delete", input: { id } }}
                done={t("common.deleted")}
                undo={{ operation: "note.restore", input: { id } }}
                goTo={session ? paths.session(session.id) : kind === "topic" ? "/topics" : "/papers"}
              >
                {t("editor.moveToBin")}
              </ActionButton>
            )}
          </Menu>
        </div>
        <LazyNoteEditor
          note={{ id, attachments }}
          writerId={actor.id}
          uploadMegabytes={runtime.settings.PAPERCLUB_UPLOAD_MB}
        >
          {kind !== "topic" && <NotePapers {...papers} />}
        </LazyNoteEditor>
      </ClientMessages>
    </main>
  );
}
