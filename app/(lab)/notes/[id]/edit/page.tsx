import { getTranslations } from "next-intl/server";
import { LazyNoteEditor } from "@/components/editor/lazy-note-editor";
import { namesOf } from "@/components/notes/presenters";
import { NotePapers } from "@/components/papers/note-papers";
import { TopicTags } from "@/components/topics/topic-tags";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, PageHeader } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { isAhead } from "@/lib/core/schedule/when";
import { readScope } from "@/lib/platform/scope";
import { listSuggestions } from "@/lib/server/papers/suggestions";
import { getSession } from "@/lib/server/sessions/read";
import { listTopics } from "@/lib/server/topics/read";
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
  const suggestions = note.paper ? [] : (await load(listSuggestions, {})).items;
  const { choose } = await readQuery(props.searchParams);
  const topics = await load(listTopics, { limit: LIMITS.pageSize });

  return (
    <Page width="site">
      <PageHeader
        eyebrow={[session && formatDate(session.date, actor.language, "full"), namesOf(note.presenters)]
          .filter(Boolean)
          .join(" · ")}
        title={t("editor.pageTitle", { kind })}
      />
      {kind !== "topic" && (
        <div className="mb-5 flex flex-wrap items-start justify-between gap-x-8 gap-y-3">
          <NotePapers note={note} suggestions={suggestions} isChoosing={choose === "paper"} />
          <TopicTags note={note} known={topics.items} />
        </div>
      )}
      <ClientMessages of={["editor", "typing"]}>
        <LazyNoteEditor
          note={{ id, attachments }}
          writerId={actor.id}
          uploadMegabytes={runtime.settings.PAPERCLUB_UPLOAD_MB}
        />
      </ClientMessages>
      {canDelete && (
        <div className="mt-6 border-t pt-3">
          <ActionButton
            look="quiet"
            action={{ operation: "note.delete", input: { id } }}
            done={t("common.deleted")}
            undo={{ operation: "note.restore", input: { id } }}
            goTo={session ? paths.session(session.id) : kind === "topic" ? "/topics" : "/papers"}
          >
            {t("editor.moveToBin")}
          </ActionButton>
        </div>
      )}
    </Page>
  );
}
