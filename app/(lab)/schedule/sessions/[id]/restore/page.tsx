import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { Moves } from "@/components/schedule/moves";
import { ActionButton } from "@/components/ui/action-button";
import { Page, PageHeader } from "@/components/ui/page";
import { previewRestore } from "@/lib/server/schedule/restore";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.restore");

async function RestoreSessionPage({ params }: RouteProps<"id">) {
  await signedIn("organiser");
  const t = await getTranslations("schedule");
  const { id, url, date, cancelled } = await load(getSession, await params);
  if (!cancelled) redirect(url);
  const { moves, obstacle } = await load(previewRestore, { id });

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={<BackLink session={{ url, date }} />}
        title={t("restore")}
        lead={obstacle ? t("cannotMoveBack", obstacle) : t("restoreLead", { moves: moves.length })}
      />
      <ActionButton
        look="primary"
        action={{ operation: "session.restore", input: { id, leaveTalks: obstacle !== null } }}
        done={t("restored")}
        goTo={url}
      >
        {t(obstacle ? "restoreAlone" : "restoreNow")}
      </ActionButton>
      {moves.length > 0 && <Moves moves={moves} />}
    </Page>
  );
}

export default livePage(RestoreSessionPage);
