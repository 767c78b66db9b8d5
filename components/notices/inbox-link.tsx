"use client";

import { useTranslations } from "next-intl";
import { useLive } from "@/components/live/use-live";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";

export function InboxLink({ className }: { className: string }) {
  const t = useTranslations("common");
  const unread = useLive("inbox.unread", {})?.count ?? 0;
  return (
    <Link href="/inbox" aria-label={t("inboxLink", { unread })} className={className}>
      <Icon name="inbox" />
      {unread > 0 && (
        <span className="absolute top-2.5 right-2.5 size-2 rounded-full bg-accent ring-2 ring-page" />
      )}
    </Link>
  );
}
