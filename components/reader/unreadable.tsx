import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/page";
import { LIMITS } from "@/lib/core/limits";
import { Menu } from "@/components/ui/menu";
import { paths, withQuery } from "@/lib/core/paths";
import type { ReaderView } from "@/lib/server/reader/read";
import { ChoosePdf } from "./pdf-drop";
import { ReaderBar } from "./toolbar";
import { VersionActions, type Version } from "./versions";

/** In the reader's place: a paper that has no PDF yet, or one that cannot be shown. */
export function Unreadable({
  paper,
  shown,
  canWrite,
}: {
  paper: ReaderView;
  shown?: Version;
  canWrite: boolean;
}) {
  const t = useTranslations("reader");
  const { paperId, source, attachments, link, versions } = paper;
  const readable = versions.find(({ state }) => state === "ready");
  const why = shown
    ? t("cannotShow", { state: shown.state, limit: LIMITS.pdfPages })
    : t(canWrite ? "noPdfYet" : "noPdf");
  return (
    <>
      <ReaderBar {...paper}>
        {shown && (
          <Menu look="tool">
            <VersionActions paper={paper} shown={shown} canWrite={canWrite} />
          </Menu>
        )}
      </ReaderBar>
      <main id="main" className="mx-auto min-h-[80dvh] max-w-reading px-4 pt-[12vh]">
        <Empty text={why}>
          {readable && (
            <ButtonLink look="primary" href={withQuery(paths.read(paperId), { version: readable.id })}>
              {t("openReadable", { version: versions.length - versions.indexOf(readable) })}
            </ButtonLink>
          )}
          {shown && <DownloadLink href={shown.url}>{t("download")}</DownloadLink>}
          {canWrite && !shown && source && (
            <ActionButton look="primary" action={{ operation: "pdf.fetch", input: { paperId } }}>
              {t("fetch", { source })}
            </ActionButton>
          )}
          {canWrite &&
            attachments.map(({ id, name }) => (
              <ActionButton key={id} action={{ operation: "pdf.adopt", input: { id, paperId } }}>
                {t("adopt", { name })}
              </ActionButton>
            ))}
          {canWrite && <ChoosePdf>{t(shown ? "uploadVersion" : "choose")}</ChoosePdf>}
          {link && (
            <a href={link} className="link w-full py-2 text-sm">
              {t("onTheWeb")}
            </a>
          )}
        </Empty>
      </main>
    </>
  );
}
