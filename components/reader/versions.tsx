import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Moment } from "@/components/ui/time";
import { paths, withQuery } from "@/lib/core/paths";
import type { ReaderView } from "@/lib/server/reader/read";
import { ChoosePdf } from "./pdf-drop";

export type Version = ReaderView["versions"][number];

/** One whose text is still being read does not yet take the place of the one before it. */
export const currentOf = (versions: Version[]) =>
  versions.find(({ state }) => state !== "pending") ?? versions[0];

/** The entries of the reader's menu that are about the file. */
export function VersionActions({
  paper: { paperId, noteId, versions },
  shown,
  canWrite,
}: {
  paper: ReaderView;
  shown: Version;
  canWrite: boolean;
}) {
  const t = useTranslations();
  const { id } = shown;
  return (
    <>
      <DownloadLink look="item" href={shown.url}>
        {t("reader.download")}
      </DownloadLink>
      {shown.state === "ready" && (
        <DownloadLink look="item" href={paths.markedPdf(id)}>
          {t("reader.downloadMarked")}
        </DownloadLink>
      )}
      <ButtonLink look="item" href={paths.paper(paperId)}>
        {t("reader.aboutPaper")}
      </ButtonLink>
      {versions.length > 1 && <hr />}
      {versions.length > 1 &&
        versions.map((version, index) => (
          <ButtonLink
            look="item"
            key={version.id}
            href={withQuery(paths.read(paperId), { note: noteId, version: index && version.id })}
            aria-current={version.id === id || undefined}
          >
            {t("reader.version", { version: versions.length - index })}
            <small className="font-normal text-faint">
              <Moment at={version.createdAt} />
            </small>
          </ButtonLink>
        ))}
      {canWrite && (
        <>
          <hr />
          <ChoosePdf look="item">{t("reader.uploadVersion")}</ChoosePdf>
          <ActionButton
            look="dangerItem"
            action={{ operation: "pdf.delete", input: { id } }}
            undo={{ operation: "pdf.restore", input: { id } }}
            done={t("common.deleted")}
          >
            {t("reader.deleteVersion")}
          </ActionButton>
        </>
      )}
    </>
  );
}
