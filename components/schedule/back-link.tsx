import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Day } from "@/components/ui/time";

/** Leads back to a session or, with none, to the schedule. */
export function BackLink({ session }: { session?: { url: string; date: string } }) {
  const t = useTranslations("shell");
  return (
    <ButtonLink look="quiet" href={session?.url ?? "/schedule"}>
      <Icon name="left" />
      {session ? <Day date={session.date} /> : t("schedule")}
    </ButtonLink>
  );
}
