import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Discussion, type DiscussionProps } from "@/components/discussion/discussion";
import { shownQuestion, shownTakeaway } from "@/components/discussion/shown";
import { ForReaders } from "@/components/live/for-readers";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { headedFrom } from "@/lib/core/markdown/outline";
import { anchors, paths, readPath } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import type { NoteView } from "@/lib/server/notes/view";
import type { Actor } from "@/lib/platform/operation";
import { FileLink } from "./file-link";
import { TaskBoxes } from "./task-boxes";

interface NoteBodyProps {
  note: NoteView;
  actor: Actor;
  /** The level of the headings under the note's title. */
  level: 2 | 3;
  /** Goes between the text and the discussion. */
  children?: ReactNode;
  /** Goes under the text, and on a narrow screen after the discussion. */
  below?: ReactNode;
  gathered?: DiscussionProps["gathered"];
}

export const pdfOf = (note: NoteView) =>
  note.paper?.pdf
    ? readPath(note.paper.id, note.id)
    : note.attachments.find(({ mediaType }) => mediaType === "application/pdf")?.url;

/** A note's text, files and discussion. Needs the `discussion` messages. */
export function NoteBody({ note, actor, level, children, below, gathered }: NoteBodyProps) {
  const t = useTranslations("notes");
  const reader = useTranslations("reader");
  const files = note.attachments.filter(({ id }) => !note.summary.includes(`/files/${id}/`));
  const write = (look: "primary" | "plain") => (
    <ButtonLink look={look} href={paths.editNote(note.id)}>
      {t("write")}
    </ButtonLink>
  );
  return (
    <div className="text-and-discussion">
      <div>
        {files.length > 0 && (
          <div className="-mt-3 mb-4 flex flex-wrap gap-x-5">
            {files.map((file) => (
              <span key={file.id} className="flex min-w-0 items-center gap-x-3">
                <FileLink file={file} />
                {canWrite(actor) && file.mediaType === "application/pdf" && note.paper && !note.paper.pdf && (
                  <ActionButton
                    look="quiet"
                    className="shrink-0"
                    action={{ operation: "pdf.adopt", input: { id: file.id, paperId: note.paper.id } }}
                    done={reader("nowThePaper")}
                  >
                    {reader("makeThePaper")}
                  </ActionButton>
                )}
              </span>
            ))}
          </div>
        )}
        <div id={anchors.summary(note.id)}>
          {note.summaryHtml ? (
            <Prose
              html={headedFrom(level, note.summaryHtml)}
              lang={note.language}
              className="text-[1.0625rem]"
            />
          ) : (
            <Empty text={t("noSummary")}>
              {canWrite(actor) && (
                <ForReaders among={note.presenters} otherwise={write("plain")}>
                  {write(note.paper?.pdf || !note.title ? "plain" : "primary")}
                </ForReaders>
              )}
            </Empty>
          )}
          {canWrite(actor) && note.summaryHtml.includes(" data-line=") && (
            <TaskBoxes noteId={note.id} version={note.version} />
          )}
        </div>
        {children}
      </div>
      <div>
        <Discussion
          gathered={gathered}
          level={level}
          place={{
            noteId: note.id,
            canWrite: canWrite(actor),
            pdfUrl: pdfOf(note),
            language: note.language,
          }}
          questions={note.questions.map((question) => shownQuestion(question, actor))}
          takeaways={note.takeaways.map((takeaway) => shownTakeaway(takeaway, actor))}
        />
      </div>
      <div>{below}</div>
    </div>
  );
}
