import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PaperLines } from "@/components/papers/paper-line";
import { ReadLink } from "@/components/reader/read-link";
import { TopicLinks } from "@/components/topics/topic-tags";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { paths } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import type { NoteView } from "@/lib/server/notes/view";
import type { Actor } from "@/lib/platform/operation";
import { PresenterLinks } from "./presenters";

interface NoteMetaProps {
  note: NoteView;
  actor: Actor;
  isTagged?: boolean;
  children?: ReactNode;
}

/** What stands under a note's title: its papers, its presenters and what can be done to it. */
export function NoteMeta({ note, actor, isTagged, children }: NoteMetaProps) {
  const t = useTranslations();
  const readable = note.papers.filter(({ pdf }) => pdf ?? canWrite(actor));
  return (
    <>
      <PaperLines note={note} isTagged={isTagged} />
      <TopicLinks topics={note.topics} />
      {readable.length > 0 && (
        <div className="mt-3 flex flex-wrap items-center gap-3 print:hidden">
          {readable.map((paper, index) => (
            <ReadLink
              key={paper.id}
              paper={paper}
              noteId={note.id}
              look={index ? "plain" : "primary"}
              label={note.papers.length > 1 ? paper.title : undefined}
            />
          ))}
        </div>
      )}
      <div className="byline mt-2">
        {(note.kind === "talk" || note.presenters.length > 0) && (
          <span className="mr-auto">
            {note.presenters.length ? <PresenterLinks people={note.presenters} /> : t("notes.noPresenter")}
          </span>
        )}
        {canWrite(actor) && (
          <ButtonLink look="quiet" href={paths.editNote(note.id)}>
            <Icon name="edit" />
            {t("common.edit")}
          </ButtonLink>
        )}
        {note.version > 1 && (
          <ButtonLink look="quiet" href={paths.history(note.id)}>
            {t("notes.history")}
          </ButtonLink>
        )}
        {children}
      </div>
    </>
  );
}
