import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { namesOf } from "@/components/notes/presenters";
import { BackLink } from "@/components/schedule/back-link";
import { Moves } from "@/components/schedule/moves";
import { ActionButton } from "@/components/ui/action-button";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { previewShift } from "@/lib/server/schedule/shift";
import { listOffers } from "@/lib/server/schedule/swaps";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.cancelSession");

async function CancelSessionPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn("organiser");
  const t = await getTranslations("schedule");
  const { id, url, date, seriesId, cancelled, talks } = await load(getSession, await params);
  if (cancelled) redirect("/schedule");
  const names = namesOf(talks.flatMap((talk) => talk.presenters));
  const draft = seriesId && talks.length ? await load(previewShift, { id }) : null;
  const preview = draft?.moves.length && !draft.isTooLate ? draft : null;
  const affectedIds = [...talks, ...(preview?.moves ?? [])].map((talk) => talk.id);
  const endsRequests = (await load(listOffers, {})).items.some(({ talk, otherId }) =>
    affectedIds.some((talkId) => talkId === talk.id || talkId === otherId),
  );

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
        lead={[t("cancelLead"), draft?.isTooLate && t("shiftTooLate"), endsRequests && t("requestsEnd")]
          .filter(Boolean)
          .join(" ")}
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
          <Moves
            moves={preview.moves}
            staying={preview.staying.map((talk) => ({
              ...talk,
              isCancelled: talks.some(({ id }) => id === talk.id),
            }))}
          />
        </Section>
      )}
    </Page>
  );
}

export default livePage(CancelSessionPage);
