import { useTranslations } from "next-intl";
import { ReadLink } from "@/components/reader/read-link";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import type { PaperView } from "@/lib/server/papers/read";
import { Citations } from "./citations";
import { DetailsForm } from "./details-form";
import { MergeForm } from "./merge-form";
import { SuggestionForm } from "./paper-forms";

export function PaperActions({ paper, editable }: { paper: PaperView; editable: boolean }) {
  const t = useTranslations();
  const { id, title, details } = paper;
  const isUnused = !paper.readings.length && !paper.topics.length && !paper.suggested;
  return (
    <ClientMessages of={["paperBox", "paperFields"]}>
      <div className="flex flex-wrap items-center gap-2">
        {(paper.pdf ?? editable) && <ReadLink paper={paper} />}
        {paper.link && (
          <a href={paper.link} className="button border border-edge bg-raised hover:bg-wash">
            {t("papers.open")}
          </a>
        )}
        {details.codeUrl && (
          <a href={details.codeUrl} className="button border border-edge bg-raised hover:bg-wash">
            {t("papers.code")}
          </a>
        )}
        <Dialog wide trigger={t("papers.cite")} title={t("papers.cite")}>
          <Citations id={id} />
        </Dialog>
        {editable && (
          <Dialog trigger={t("paperBox.suggest")} title={t("papers.suggestOne")}>
            <SuggestionForm paperId={id} />
          </Dialog>
        )}
      </div>
      {editable && (
        <div className="mt-2 flex flex-wrap gap-x-5">
          <Dialog wide look="quiet" trigger={t("papers.editDetails")} title={t("papers.editDetails")}>
            <DetailsForm id={id} details={details} />
          </Dialog>
          <Dialog wide look="quiet" trigger={t("papers.mergeDuplicate")} title={t("papers.mergeDuplicate")}>
            <MergeForm id={id} title={title} />
          </Dialog>
          {isUnused && (
            <ActionButton
              look="quiet"
              action={{ operation: "paper.delete", input: { id } }}
              done={t("bin.moved")}
              undo={{ operation: "paper.restore", input: { id } }}
              goTo="/papers"
            >
              {t("common.delete")}
            </ActionButton>
          )}
        </div>
      )}
    </ClientMessages>
  );
}
