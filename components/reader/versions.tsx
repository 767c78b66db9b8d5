import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Link } from "@/components/ui/link";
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
      <a href={shown.url} download>
        {t("reader.download")}
      </a>
      {shown.state === "ready" && (
        <a href={paths.markedPdf(id)} download>
          {t("reader.downloadMarked")}
        </a>
      )}
      <Link href={paths.paper(paperId)}>{t("reader.aboutPaper")}</Link>
      {versions.length > 1 && <hr />}
      {versions.length > 1 &&
        versions.map((version, index) => (
          <Link
            key={version.id}
            href={withQuery(paths.read(paperId), { note: noteId, version: index && version.id })}
            aria-current={version.id === id || undefined}
          >
            {t("reader.version", { version: versions.length - index })}
            <small>
              <Moment at={version.createdAt} />
            </small>
          </Link>
        ))}
      {canWrite && (
        <>
          <hr />
          <ChoosePdf>{t("reader.uploadVersion")}</ChoosePdf>
          <ActionButton
            look="quiet"
            className="text-danger"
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
