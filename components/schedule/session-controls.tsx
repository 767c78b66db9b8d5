// Only links and buttons. The forms have pages of their own, so that reading a session does not pay for them.
import { useTranslations } from "next-intl";
import { ForReaders } from "@/components/live/for-readers";
import { ButtonLink, DownloadLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { paths } from "@/lib/core/paths";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { openSlotsOf } from "@/lib/core/schedule/slots";
import type { Actor } from "@/lib/platform/operation";
import type { WholeSession } from "@/lib/server/sessions/read";
import { SignUpButton } from "./sign-up-button";

interface SessionControlsProps {
  session: WholeSession;
  actor: Actor;
  today: string;
}

const isAhead = ({ session, today }: SessionControlsProps) => !session.cancelled && session.date >= today;
const hasRoom = ({ session }: SessionControlsProps) => session.slots === null || openSlotsOf(session) > 0;

export function SessionButtons(props: SessionControlsProps) {
  const t = useTranslations();
  const { session, actor } = props;
  const { id, cancelled, talks } = session;
  return (
    <>
      {isAhead(props) && hasRoom(props) && (
        <ForReaders
          among={talks.flatMap(({ presenters }) => presenters)}
          otherwise={
            <SignUpButton
              look={talks.some(({ title }) => title) ? "plain" : "primary"}
              session={session}
              actor={actor}
            />
          }
        />
      )}
      {cancelled && canOrganise(actor) && (
        <ButtonLink href={schedulePaths.restore(id)}>{t("schedule.restore")}</ButtonLink>
      )}
      {talks.length > 0 && (
        <ButtonLink href={paths.meeting(id)}>
          <Icon name="screen" />
          <span className="max-sm:sr-only">{t("sessions.meetingMode")}</span>
        </ButtonLink>
      )}
    </>
  );
}

/** A session's part of a menu. */
export function SessionItems(props: SessionControlsProps) {
  const t = useTranslations("schedule");
  const { session, actor } = props;
  const { id, cancelled } = session;
  const isFull = isAhead(props) && !hasRoom(props);
  return (
    <>
      <hr />
      {!cancelled && (
        <DownloadLink look="item" href={schedulePaths.calendarFile(id)}>
          {t("addToCalendar")}
        </DownloadLink>
      )}
      {!cancelled && (isFull ? canOrganise(actor) : canWrite(actor)) && (
        <ButtonLink look="item" href={schedulePaths.newTalk(id)}>
          {t("addTalk")}
        </ButtonLink>
      )}
      {canWrite(actor) && (
        <ButtonLink look="item" href={schedulePaths.session(id)}>
          {t("editSession")}
        </ButtonLink>
      )}
      {!cancelled && canOrganise(actor) && (
        <ButtonLink look="dangerItem" href={schedulePaths.cancel(id)}>
          {t("cancelSession")}
        </ButtonLink>
      )}
    </>
  );
}

export function ArrangeTalkItem({
  talk,
  actor,
}: {
  talk: { id: string; presenters: { id: string }[] };
  actor: Actor;
}) {
  const t = useTranslations("schedule");
  const link = (
    <ButtonLink look="item" href={schedulePaths.talk(talk.id)}>
      {t("arrangeTalk")}
    </ButtonLink>
  );
  if (canArrangeTalk(actor, talk.presenters)) return link;
  return canWrite(actor) && <ForReaders among={talk.presenters}>{link}</ForReaders>;
}
