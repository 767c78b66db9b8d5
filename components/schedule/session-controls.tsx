// Only links and buttons. The forms have pages of their own, so that reading a session does not pay for them.
import { useTranslations } from "next-intl";
import { ForReaders } from "@/components/live/for-readers";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Badge } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { openSlotsOf } from "@/lib/core/schedule/slots";
import type { Actor } from "@/lib/platform/operation";
import type { WholeSession } from "@/lib/server/sessions/read";
import { SignUpButton } from "./sign-up-button";

export function SessionControls({
  session,
  actor,
  today,
}: {
  session: WholeSession;
  actor: Actor;
  today: string;
}) {
  const t = useTranslations("schedule");
  const meetingMode = useTranslations("sessions")("meetingMode");
  const { id, date, cancelled, slots, talks } = session;
  const isAhead = !cancelled && date >= today;
  const openSlots = isAhead ? openSlotsOf(session) : 0;
  const hasRoom = slots === null || openSlots > 0;
  return (
    <div className="-mt-6 flex flex-wrap items-center gap-x-5 empty:hidden print:hidden">
      {openSlots > 0 && <Badge>{t("openSlots", { count: openSlots })}</Badge>}
      {isAhead && hasRoom && (
        <ForReaders
          among={talks.flatMap(({ presenters }) => presenters)}
          otherwise={<SignUpButton look="primary" session={session} actor={actor} />}
        />
      )}
      {cancelled && canOrganise(actor) && (
        <ButtonLink href={schedulePaths.restore(id)}>{t("restore")}</ButtonLink>
      )}
      {talks.length > 0 && (
        <ButtonLink look="quiet" href={paths.meeting(id)} className="text-accent">
          <Icon name="screen" />
          {meetingMode}
        </ButtonLink>
      )}
      {isAhead && (
        <DownloadLink look="quiet" href={schedulePaths.calendarFile(id)}>
          <Icon name="calendar" />
          {t("addToCalendar")}
        </DownloadLink>
      )}
      {!cancelled && (isAhead && !hasRoom ? canOrganise(actor) : canWrite(actor)) && (
        <ButtonLink look="quiet" href={schedulePaths.newTalk(id)}>
          {t("addTalk")}
        </ButtonLink>
      )}
      {canWrite(actor) && (
        <ButtonLink look="quiet" href={schedulePaths.session(id)}>
          {t("editSession")}
        </ButtonLink>
      )}
      {!cancelled && canOrganise(actor) && (
        <ButtonLink look="quiet" href={schedulePaths.cancel(id)}>
          {t("cancelSession")}
        </ButtonLink>
      )}
    </div>
  );
}

export function TalkControls({
  talk,
  actor,
}: {
  talk: { id: string; presenters: { id: string }[] };
  actor: Actor;
}) {
  const t = useTranslations("schedule");
  const link = (
    <ButtonLink look="quiet" href={schedulePaths.talk(talk.id)}>
      {t("arrangeTalk")}
    </ButtonLink>
  );
  if (canArrangeTalk(actor, talk.presenters)) return link;
  return canWrite(actor) && <ForReaders among={talk.presenters}>{link}</ForReaders>;
}
