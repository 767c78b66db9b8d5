"use client";

import { useTranslations } from "next-intl";
import { Button, PlainLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/page";

export default function Failed() {
  const t = useTranslations("common");
  return (
    <Notice title={t("failed")} text={t("failedText")}>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={() => location.reload()}>
          {t("retry")}
        </Button>
        <PlainLink href="/">{t("goHome")}</PlainLink>
      </div>
    </Notice>
  );
}
