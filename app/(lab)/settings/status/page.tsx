import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { DatedRows } from "@/components/settings/dated-rows";
import { RestoreSteps } from "@/components/settings/restore-steps";
import { StatusFacts } from "@/components/settings/status-facts";
import { StatusWarnings } from "@/components/settings/status-warnings";
import { ActionButton } from "@/components/ui/action-button";
import { DownloadLink } from "@/components/ui/button";
import { MoreLink } from "@/components/ui/more-link";
import { Section } from "@/components/ui/page";
import { formatBytes } from "@/lib/core/bytes";
import { formatInstant } from "@/lib/core/dates";
import { listBackups } from "@/lib/server/backup/operations";
import { listAudit } from "@/lib/server/audit/entries";
import { getStatus } from "@/lib/server/backup/status";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("settings.status");

async function StatusPage({ searchParams }: RouteProps) {
  const t = await getTranslations("status");
  const status = await load(getStatus, {});
  const audit = await load(listAudit, { cursor: (await readQuery(searchParams)).cursor, limit: 20 });

  const { runtime, actor } = await signedIn("organiser");
  const stored = (await load(listBackups, {})).items;
  const backups = stored.map(({ name, occasion, size, createdAt, url }) => ({
    id: name,
    createdAt,
    name: `${t("occasion", { occasion })} · ${formatBytes(size)}`,
    detail: <span className="block font-mono text-xs wrap-anywhere">{name}</span>,
    control: <DownloadLink href={url}>{t("download")}</DownloadLink>,
  }));

  const events = audit.items.map(({ id, action, actorName, subject, createdAt }) => ({
    id,
    createdAt,
    name: t(action, {
      who: actorName ?? t("commandLine"),
      subject: action === "restored" ? formatInstant(subject, actor.language, actor.timeZone) : subject,
    }),
  }));

  const backUp = (
    <ActionButton action={{ operation: "backup.create", input: {} }} done={t("backedUp")}>
      {t("backUp")}
    </ActionButton>
  );

  return (
    <>
      <StatusFacts status={status} />
      <StatusWarnings status={status} />
      <Section title={t("backups")} hint={t("backupsHint")} action={backUp}>
        <DatedRows items={backups} />
        <RestoreSteps
          dataFolder={runtime.dataFolder}
          listening={runtime.listening}
          backupName={stored[0]?.name ?? "FILE"}
        />
      </Section>
      <Section title={t("record")} hint={t("recordHint")}>
        <DatedRows items={events} />
        <MoreLink path="/settings/status" cursor={audit.nextCursor} />
      </Section>
    </>
  );
}

export default livePage(StatusPage);
