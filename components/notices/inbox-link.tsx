"use client";

import { useTranslations } from "next-intl";
import { useLive } from "@/components/live/use-live";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";

export function InboxLink() {
  const t = useTranslations("common");
  const unread = useLive("inbox.unread", {})?.count ?? 0;
  return (
    <ButtonLink look="tool" href="/inbox" aria-label={t("inboxLink", { unread })}>
      <Icon name="inbox" />
      {unread > 0 && (
        <span className="absolute top-2.5 right-2.5 size-2 rounded-full bg-accent ring-2 ring-page" />
      )}
    </ButtonLink>
  );
}
