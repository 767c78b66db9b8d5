import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ForReaders } from "@/components/live/for-readers";
import { PaperLines } from "@/components/papers/paper-line";
import { ReadLink } from "@/components/reader/read-link";
import { TopicLinks } from "@/components/topics/topic-links";
import { TopicTags } from "@/components/topics/topic-tags";
import { ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Menu } from "@/components/ui/menu";
import { activityOf } from "@/lib/core/activity";
import { paths, readPath } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { canWrite } from "@/lib/core/policy";
import { mediaOf } from "@/lib/core/talk-media";
import type { Actor } from "@/lib/platform/operation";
import type { NoteView } from "@/lib/server/notes/view";
import { Cover } from "./cover";
import { LiveActivity } from "./live-activity";
import { MediaForm } from "./media-form";
import { MediaLinks } from "./media-links";
import { PresenterLinks } from "./presenters";

interface NoteHeaderProps {
  note: NoteView;
  actor: Actor;
  /** Whether it has the page to itself. */
  isAlone?: boolean;
  /** Further buttons. */
  actions?: ReactNode;
  /** Further items of its menu. */
  children?: ReactNode;
}

/** A longer one is set smaller, or on a phone it would push "Read" off the first screen. */
const LONG_TITLE = 90;

function Title({ note, isAlone }: Pick<NoteHeaderProps, "note" | "isAlone">) {
  const t = useTranslations();
  const isOpenSlot = note.kind === "talk" && !note.presenters.length && !note.summary;
  const text = showMath(note.title) ?? t(isOpenSlot ? "schedule.openSlots" : "common.untitled", { count: 1 });
  const lang = (note.title && note.language) ?? undefined;
  const tone = note.title ? "" : "text-faint";
  const size = text.length > LONG_TITLE ? "text-xl sm:text-2xl" : "";
  return isAlone ? (
    <h1 lang={lang} className={`headline ${size} ${tone}`}>
      {text}
    </h1>
  ) : (
    <h2 lang={lang} className={`headline text-xl sm:text-2xl ${tone}`}>
      <Link href={note.url} className="hover:text-accent">
        {text}
      </Link>
    </h2>
  );
}

function Facts({ note, actor }: Pick<NoteHeaderProps, "note" | "actor">) {
  const t = useTranslations();
  const { id, kind, presenters, topics } = note;
  return (
    <div className="facts mt-3 empty:hidden">
      <PresenterLinks people={presenters} />
      {kind === "talk" && !presenters.length && <span>{t("notes.noPresenter")}</span>}
      {kind !== "topic" && <LiveActivity noteId={id} atFirst={activityOf(note.questions)} />}
      <MediaLinks media={mediaOf(note)} />
      <TopicLinks topics={topics} />
      {canWrite(actor) && kind !== "topic" && (
        <Dialog
          look="quiet"
          className="max-sm:hidden"
          title={t("talk.topics")}
          trigger={
            <>
              <Icon name="plus" />
              {t("talk.topic")}
            </>
          }
        >
          <TopicTags noteId={id} topics={topics} />
        </Dialog>
      )}
    </div>
  );
}

/** A note's title, papers and people, and what can be done to it. Needs the `talk` messages. */
export function NoteHeader({ note, actor, isAlone, actions, children }: NoteHeaderProps) {
  const t = useTranslations();
  const { id, paper, papers, slidesUrl, recordingUrl } = note;
  const media = mediaOf(note);
  const hasSeveral = papers.length > 1;
  const readable = papers.filter(({ pdf }) => pdf ?? (canWrite(actor) && !hasSeveral));
  // With no paper to read or choose and no first words to write, what is left to do is to edit.
  const isEditFirst = isAlone && note.title && note.summaryHtml && !papers.some(({ pdf }) => pdf);
  const lackingPdf = hasSeveral && canWrite(actor) ? papers.filter(({ pdf }) => !pdf) : [];
  return (
    <header className="mb-6 flex-row-reverse items-start justify-end gap-x-10 border-b pb-5 sm:mb-8 sm:flex sm:pb-7">
      {paper && media.firstPage && (
        <Link
          href={readPath(paper.id, id)}
          aria-hidden
          tabIndex={-1}
          className="float-right mt-1 ml-3 shrink-0 sm:mt-0 sm:ml-auto print:hidden"
        >
          <Cover media={media} className="w-14 sm:w-32" />
        </Link>
      )}
      <div className="max-w-3xl min-w-0 flex-1">
        <Title note={note} isAlone={isAlone} />
        <PaperLines note={note} isTagged={isAlone && papers.length === 1} />
        <Facts note={note} actor={actor} />
        <div className="clear-right mt-4 flex flex-wrap items-center gap-2 empty:hidden print:hidden">
          {note.kind === "talk" && !note.title && canWrite(actor) && (
            <ForReaders among={note.presenters}>
              <ButtonLink look="primary" href={paths.choosePaper(id)}>
                {t("home.choosePaper")}
              </ButtonLink>
            </ForReaders>
          )}
          {readable.map((one, index) => (
            <ReadLink
              key={one.id}
              paper={one}
              noteId={id}
              look={index ? "plain" : "primary"}
              label={hasSeveral ? one.title : undefined}
            />
          ))}
          {canWrite(actor) && (
            <ButtonLink look={isEditFirst ? "primary" : "plain"} href={paths.editNote(id)}>
              <Icon name="edit" />
              <span className={note.kind === "topic" ? undefined : "max-sm:sr-only"}>{t("common.edit")}</span>
            </ButtonLink>
          )}
          {actions}
          <Menu>
            {canWrite(actor) && note.kind !== "topic" && (
              <>
                <Dialog look="item" className="sm:hidden" trigger={t("talk.topics")} title={t("talk.topics")}>
                  <TopicTags noteId={id} topics={note.topics} />
                </Dialog>
                <Dialog look="item" trigger={t("talk.media")} title={t("talk.media")}>
                  <MediaForm {...{ id, slidesUrl, recordingUrl }} />
                </Dialog>
              </>
            )}
            {canWrite(actor) && paper && !hasSeveral && (
              <ButtonLink look="item" href={paths.changePaper(id, paper.id)}>
                {t("papers.change")}
              </ButtonLink>
            )}
            {lackingPdf.map((one) => (
              <ReadLink key={one.id} paper={one} noteId={id} look="item" label={one.title} />
            ))}
            <ButtonLink look="item" href={paths.history(id)}>
              {t("notes.history")}
            </ButtonLink>
            {children}
          </Menu>
        </div>
      </div>
    </header>
  );
}
