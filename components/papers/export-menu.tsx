import { useTranslations } from "next-intl";
import { DownloadLink, type Look } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Icon } from "@/components/ui/icon";
import { Menu } from "@/components/ui/menu";
import { EXPORT_FORMATS } from "@/lib/core/papers/formats";
import { withQuery } from "@/lib/core/paths";
import type { PaperList } from "@/lib/server/papers/export";
import { Digest } from "./digest";

/** The ways to export a list, as items of a menu. */
export function ExportItems({ list }: { list: PaperList }) {
  const t = useTranslations("papers");
  const download = (format: string) => withQuery("/papers/export", { format, list: JSON.stringify(list) });
  return (
    <>
      <Dialog wide look="item" trigger={t("digest")} title={t("digest")}>
        <Digest list={list} label={t("digest")}>
          <DownloadLink href={download("digest")}>{t("download")}</DownloadLink>
        </Digest>
      </Dialog>
      {Object.entries(EXPORT_FORMATS).map(
        ([format, { label }]) =>
          label && (
            <DownloadLink key={format} look="item" href={download(format)}>
              {label}
            </DownloadLink>
          ),
      )}
    </>
  );
}

export function ExportMenu({ list, look = "quiet" }: { list: PaperList } & Look) {
  const t = useTranslations("papers");
  return (
    <Menu
      look={look}
      trigger={
        <>
          <Icon name="download" />
          {t("export")}
        </>
      }
    >
      <ExportItems list={list} />
    </Menu>
  );
}
