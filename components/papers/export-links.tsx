import { useTranslations } from "next-intl";
import { EXPORT_FORMATS } from "@/lib/core/papers/formats";
import { withQuery } from "@/lib/core/paths";
import type { PaperList } from "@/lib/server/papers/export";

export function ExportLinks({ list }: { list: PaperList }) {
  const t = useTranslations("papers");
  return (
    <p className="flex flex-wrap items-center gap-x-4 text-sm text-faint print:hidden">
      {t("export")}
      {Object.entries(EXPORT_FORMATS).map(([format, { label }]) => (
        <a
          key={format}
          download
          href={withQuery("/papers/export", { format, list: JSON.stringify(list) })}
          className="quiet-button underline"
        >
          {label ?? t("digest")}
        </a>
      ))}
    </p>
  );
}
