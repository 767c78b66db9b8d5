import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Rows } from "@/components/ui/page";
import { showMath } from "@/lib/core/plain-math";
import type { NoteView } from "@/lib/server/notes/view";
import type { SuggestionView } from "@/lib/server/papers/suggestions";
import { byline } from "./byline";
import { AttachPaperForm } from "./paper-forms";
import { Reason } from "./suggestions";

interface NotePapersProps {
  note: Pick<NoteView, "id" | "papers">;
  suggestions: SuggestionView[];
}

function Picks({ note, suggestions }: NotePapersProps) {
  const t = useTranslations("papers");
  return (
    <>
      <h3 className="mt-6 mb-2 text-sm font-medium">{t("orPick")}</h3>
      <Rows>
        {suggestions.map((suggestion) => (
          <li key={suggestion.paper.id} className="flex items-center justify-between gap-4">
            <div className="min-w-0">
              <p className="font-medium">{showMath(suggestion.paper.title)}</p>
              <Reason suggestion={suggestion} />
              <p className="text-sm text-faint">{t("interested", { count: suggestion.interested.length })}</p>
            </div>
            <ActionButton
              className="shrink-0"
              action={{ operation: "paper.attach", input: { noteId: note.id, paperId: suggestion.paper.id } }}
            >
              {t("pick")}
            </ActionButton>
          </li>
        ))}
      </Rows>
    </>
  );
}

/** Gives a note its papers, on the page where it is edited. */
export function NotePapers({ note, suggestions, isChoosing }: NotePapersProps & { isChoosing: boolean }) {
  const t = useTranslations("papers");
  const noteId = note.id;
  return (
    <ClientMessages of={["paperBox"]}>
      <div className="min-w-0 flex-1 basis-80">
        {note.papers.length === 0 ? (
          <Dialog key="first" wide startsOpen={isChoosing} trigger={t("choose")} title={t("choose")}>
            <AttachPaperForm noteId={noteId} />
            {suggestions.length > 0 && <Picks note={note} suggestions={suggestions} />}
          </Dialog>
        ) : (
          note.papers.map((paper, index) => (
            <div key={paper.id} className="text-sm">
              <p>
                <span className="font-medium">{showMath(paper.title)}</span>{" "}
                <span className="text-faint">{byline(paper)}</span>
              </p>
              <div className="flex flex-wrap gap-x-5">
                <Dialog wide look="quiet" trigger={t("change")} title={t("change")}>
                  <AttachPaperForm noteId={noteId} replaces={paper.id} />
                </Dialog>
                <ActionButton
                  look="quiet"
                  action={{ operation: "paper.detach", input: { noteId, paperId: paper.id } }}
                  undo={{ operation: "paper.attach", input: { noteId, paperId: paper.id } }}
                  done={t("removed")}
                >
                  {t("remove")}
                </ActionButton>
                {index === note.papers.length - 1 && (
                  <Dialog
                    wide
                    look="quiet"
                    trigger={
                      <>
                        <Icon name="plus" />
                        {t("another")}
                      </>
                    }
                    title={t("another")}
                  >
                    <AttachPaperForm noteId={noteId} />
                  </Dialog>
                )}
              </div>
            </div>
          ))
        )}
      </div>
    </ClientMessages>
  );
}
