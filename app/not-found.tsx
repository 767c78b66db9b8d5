// A client component, because a server one is rendered into every page in case it is needed.
"use client";

import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/page";

export default function NotFound() {
  const t = useTranslations("common");
  return (
    <Notice title={t("notFound")} text={t("notFoundText")}>
      <ButtonLink look="primary" href="/">
        {t("goHome")}
      </ButtonLink>
    </Notice>
  );
}
