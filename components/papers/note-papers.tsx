import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Dialog } from "@/components/ui/dialog";
import { Callout, Rows } from "@/components/ui/page";
import { showMath } from "@/lib/core/plain-math";
import type { NoteView } from "@/lib/server/notes/view";
import type { SuggestionView } from "@/lib/server/papers/suggestions";
import { byline } from "./byline";
import { AttachPaperForm } from "./paper-forms";
import { Reason, type Suggestions } from "./suggestions";

interface NotePapersProps {
  note: Pick<NoteView, "id" | "title" | "papers">;
  suggestions: Suggestions;
  /** From the address: `paper` opens the choice of a first one, and a paper's id that of its replacement. */
  choosing?: string;
}

function PaperChoice({
  note,
  suggestions: { items, polls },
  replaces,
}: NotePapersProps & { replaces?: string }) {
  const t = useTranslations();
  return (
    <>
      {polls.some(({ noteId }) => noteId === note.id) && (
        <div className="mb-4">
          <Callout tone="accent">{t("choosing.endsVote")}</Callout>
        </div>
      )}
      <AttachPaperForm noteId={note.id} replaces={replaces} />
      {items.length > 0 && <Picks noteId={note.id} suggestions={items} replaces={replaces} />}
    </>
  );
}

function Picks({
  suggestions,
  ...place
}: {
  noteId: string;
  replaces?: string;
  suggestions: SuggestionView[];
}) {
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
              action={{ operation: "paper.attach", input: { ...place, paperId: suggestion.paper.id } }}
            >
              {t("pick")}
            </ActionButton>
          </li>
        ))}
      </Rows>
    </>
  );
}

/** A note's papers in its editor, or the way to choose one. Needs the `paperBox` messages. */
export function NotePapers({ note, suggestions, choosing }: NotePapersProps) {
  const t = useTranslations("papers");
  if (!note.papers.length)
    return (
      <Dialog wide startsOpen={choosing === "paper"} trigger={t("choose")} title={t("choose")}>
        <PaperChoice note={note} suggestions={suggestions} />
      </Dialog>
    );
  const lines = note.papers.length > 1 ? "line-clamp-1" : "line-clamp-2";
  return note.papers.map((paper) => (
    <p key={paper.id} className={`${lines} text-sm text-faint empty:hidden`}>
      {[paper.title !== note.title && showMath(paper.title), byline(paper)].filter(Boolean).join(" · ")}
    </p>
  ));
}

/** What can be done to them, as items of a menu. */
export function PaperItems({ note, suggestions, choosing }: NotePapersProps) {
  const t = useTranslations("papers");
  const { id: noteId, papers } = note;
  return (
    <>
      {papers.map(({ id: paperId, title }) => (
        <div key={paperId} role="group" aria-label={title}>
          {papers.length > 1 && <p className="truncate px-3 pt-2 text-xs text-faint">{showMath(title)}</p>}
          <Dialog
            wide
            look="item"
            startsOpen={choosing === paperId}
            trigger={t("change")}
            title={t("change")}
          >
            <PaperChoice note={note} suggestions={suggestions} replaces={paperId} />
          </Dialog>
          <ActionButton
            look="item"
            action={{ operation: "paper.detach", input: { noteId, paperId } }}
            undo={{ operation: "paper.attach", input: { noteId, paperId } }}
            done={t("removed")}
          >
            {t("remove")}
          </ActionButton>
        </div>
      ))}
      {papers.length > 0 && (
        <Dialog wide look="item" trigger={t("another")} title={t("another")}>
          <AttachPaperForm noteId={noteId} />
        </Dialog>
      )}
    </>
  );
}
