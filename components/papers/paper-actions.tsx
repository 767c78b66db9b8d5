import { useTranslations } from "next-intl";
import { ReadLink } from "@/components/reader/read-link";
import { ActionButton } from "@/components/ui/action-button";
import { PlainLink } from "@/components/ui/button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { Menu } from "@/components/ui/menu";
import type { PaperView } from "@/lib/server/papers/read";
import { Citations } from "./citations";
import { DetailsForm } from "./details-form";
import { ExportItems } from "./export-menu";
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
        {paper.link && <PlainLink href={paper.link}>{t("papers.open")}</PlainLink>}
        {details.codeUrl && <PlainLink href={details.codeUrl}>{t("papers.code")}</PlainLink>}
        <Dialog wide trigger={t("papers.cite")} title={t("papers.cite")}>
          <Citations id={id} />
        </Dialog>
        <Menu>
          {editable && (
            <>
              <Dialog look="item" trigger={t("paperBox.suggest")} title={t("papers.suggestOne")}>
                <SuggestionForm paperId={id} />
              </Dialog>
              <Dialog wide look="item" trigger={t("papers.editDetails")} title={t("papers.editDetails")}>
                <DetailsForm id={id} details={details} />
              </Dialog>
              <Dialog
                wide
                look="item"
                trigger={t("papers.mergeDuplicate")}
                title={t("papers.mergeDuplicate")}
              >
                <MergeForm id={id} title={title} />
              </Dialog>
            </>
          )}
          <hr />
          <ExportItems list={{ of: "ids", ids: [id] }} />
          {editable && isUnused && (
            <ActionButton
              look="dangerItem"
              action={{ operation: "paper.delete", input: { id } }}
              done={t("bin.moved")}
              undo={{ operation: "paper.restore", input: { id } }}
              goTo="/papers"
            >
              {t("common.delete")}
            </ActionButton>
          )}
        </Menu>
      </div>
    </ClientMessages>
  );
}
