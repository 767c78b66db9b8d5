import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { namesOf } from "@/components/notes/presenters";
import { BackLink } from "@/components/schedule/back-link";
import { ActionButton } from "@/components/ui/action-button";
import { Badge, Page, PageHeader, Rows, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { formatDate } from "@/lib/core/dates";
import { previewShift } from "@/lib/server/schedule/cancel";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.cancelSession");

async function CancelSessionPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn("organiser");
  const t = await getTranslations("schedule");
  const { id, url, date, seriesId, cancelled, talks } = await load(getSession, await params);
  if (cancelled) redirect("/schedule");
  const names = namesOf(talks.flatMap((talk) => talk.presenters));
  const preview = seriesId && talks.length ? await load(previewShift, { id }) : null;

  const cancelButton = (shift: boolean) => (
    <ActionButton
      look={shift || !preview ? "primary" : "plain"}
      action={{ operation: "session.cancel", input: { id, shift } }}
      done={t("cancelled")}
      undo={{ operation: "session.restore", input: { id } }}
      goTo="/schedule"
    >
      {t(shift ? "cancelAndShift" : "cancelOnly")}
    </ActionButton>
  );

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={<BackLink session={{ url, date }} />}
        title={t("cancelSession")}
        lead={t("cancelLead")}
      />
      <Section title={t("onlyThis")} hint={names && t("onlyThisHint", { names })}>
        {cancelButton(false)}
      </Section>
      {preview && (
        <Section
          title={t("shift")}
          hint={
            preview.addedDate &&
            t("shiftAdds", { date: formatDate(preview.addedDate, actor.language, "day") })
          }
        >
          {cancelButton(true)}
          <Rows className="mt-4 *:py-2">
            {preview.moves.map(({ id, presenters, from, to, isAway }) => (
              <li key={id} className="flex items-baseline gap-3">
                <span className="truncate">{namesOf(presenters) || t("openSlots", { count: 1 })}</span>
                {isAway && <Badge tone="danger">{t("away")}</Badge>}
                <span className="ml-auto shrink-0 text-sm tabular-nums">
                  <Day date={from} style="short" className="text-faint" /> → <Day date={to} style="short" />
                </span>
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  );
}

export default livePage(CancelSessionPage);
