import { useTranslations } from "next-intl";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Menu } from "@/components/ui/menu";
import { PageHeader } from "@/components/ui/page";
import { withQuery } from "@/lib/core/paths";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { schedulePaths } from "@/lib/core/schedule/paths";
import type { Actor } from "@/lib/platform/operation";
import { AbsenceDialog } from "./days-off";

interface ScheduleHeaderProps {
  actor: Actor;
  today: string;
  view: "list" | "month" | "overdue";
  seriesId?: string;
}

export function ScheduleHeader({ actor, today, view, seriesId }: ScheduleHeaderProps) {
  const t = useTranslations();
  const tab = (name: typeof view, href: string) => (
    <Link href={href} aria-current={name === view ? "page" : undefined} className="tab">
      {t(`schedule.${name}`)}
    </Link>
  );
  return (
    <>
      <PageHeader title={t("shell.schedule")}>
        {canWrite(actor) && <AbsenceDialog actor={actor} />}
        {canOrganise(actor) && (
          <ButtonLink look="primary" href={schedulePaths.plan(seriesId)}>
            {t("rota.plan")}
          </ButtonLink>
        )}
        <Menu>
          {canWrite(actor) && (
            <ButtonLink look="item" href={schedulePaths.newSession}>
              {t("schedule.addSession")}
            </ButtonLink>
          )}
          {canOrganise(actor) && (
            <ButtonLink look="item" href={schedulePaths.newSeries}>
              {t("rota.addSeries")}
            </ButtonLink>
          )}
          <hr />
          <DownloadLink look="item" href={withQuery("/api/export/schedule", { seriesId })}>
            {t("imports.exportSchedule")}
          </DownloadLink>
        </Menu>
      </PageHeader>
      <nav
        aria-label={t("schedule.views")}
        className="-mt-3 mb-6 flex items-center gap-x-5 border-b print:hidden"
      >
        {tab("list", withQuery("/schedule", { series: seriesId }))}
        {tab("month", withQuery("/schedule", { series: seriesId, month: today.slice(0, 7) }))}
        {canOrganise(actor) && tab("overdue", "/schedule/overdue")}
        <ButtonLink look="quiet" href={schedulePaths.feeds} className="ml-auto">
          <Icon name="calendar" />
          {t("schedule.subscribe")}
        </ButtonLink>
      </nav>
    </>
  );
}
