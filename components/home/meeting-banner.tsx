import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";

export function MeetingBanner({ url }: { url: string }) {
  const t = useTranslations("home");
  return (
    <div className="mb-4 flex items-center justify-between gap-4 rounded-2xl bg-accent-wash px-4 py-3 sm:px-8">
      <p className="font-semibold text-accent">{t("meetingOn")}</p>
      <ButtonLink look="primary" href={url} className="shrink-0">
        <Icon name="screen" />
        {t("joinMeeting")}
      </ButtonLink>
    </div>
  );
}
