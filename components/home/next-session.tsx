import { useTranslations } from "next-intl";
import { SignsOfLife } from "@/components/notes/activity";
import { Cover } from "@/components/notes/cover";
import { PresenterLinks } from "@/components/notes/presenters";
import { byline } from "@/components/papers/byline";
import { ReadLink } from "@/components/reader/read-link";
import { SignUpButton } from "@/components/schedule/sign-up-button";
import { SessionFacts } from "@/components/sessions/session-facts";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Empty, PageHeader } from "@/components/ui/page";
import { anchors } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { isVacant, openSlotsOf } from "@/lib/core/schedule/slots";
import { daysUntil } from "@/lib/core/schedule/when";
import type { Actor } from "@/lib/platform/operation";
import type { SessionCard, TalkCard } from "@/lib/server/sessions/cards";

function NothingPlanned({ actor }: { actor: Actor }) {
  const t = useTranslations("home");
  return (
    <>
      <PageHeader title={t("nextSession")} />
      <Empty text={t("nothingPlanned")}>
        {canOrganise(actor) ? (
          <>
            <ButtonLink href="/people">{t("stepPeople")}</ButtonLink>
            <ButtonLink look="primary" href="/schedule/plan">
              {t("stepPlan")}
            </ButtonLink>
          </>
        ) : (
          <ButtonLink look="primary" href="/schedule">
            {t("toSchedule")}
          </ButtonLink>
        )}
      </Empty>
    </>
  );
}

function NextTalk({
  talk,
  session,
  actor,
  isFirst,
}: {
  talk: TalkCard;
  session: SessionCard;
  actor: Actor;
  isFirst: boolean;
}) {
  const t = useTranslations();
  const { id, url, title, language, presenters, papers, media } = talk;
  const readable = papers.filter(({ pdf }) => pdf);
  const look = isFirst ? "primary" : "plain";
  return (
    <li className="next-talk">
      <Link href={url} aria-hidden tabIndex={-1}>
        <Cover media={media} paper={papers[0]} />
      </Link>
      <div>
        <h2 lang={language ?? undefined} className="headline max-sm:text-xl">
          <Link href={url} className={title ? "hover:text-accent" : "text-faint"}>
            {showMath(title) ?? t("common.untitled")}
          </Link>
        </h2>
        {papers[0] && (
          <p className="mt-1.5 line-clamp-2 text-sm text-soft sm:text-base">{byline(papers[0])}</p>
        )}
      </div>
      <div>
        <p className="facts">
          {presenters.length ? <PresenterLinks people={presenters} /> : t("notes.noPresenter")}
          <SignsOfLife activity={talk.activity} />
        </p>
        <div className="mt-4 flex flex-wrap gap-2">
          {readable.map((paper, index) => (
            <ReadLink
              key={paper.id}
              paper={paper}
              noteId={id}
              look={index ? "plain" : look}
              label={readable.length > 1 ? paper.title : undefined}
            />
          ))}
          {canWrite(actor) && !readable.length && (
            <ButtonLink look={look} href={`${url}#${anchors.ask(id)}`}>
              {t("home.ask")}
            </ButtonLink>
          )}
          {isFirst && <ButtonLink href={session.url}>{t("home.openSession")}</ButtonLink>}
        </div>
      </div>
    </li>
  );
}

export function NextSession({
  session,
  now,
  actor,
}: {
  session: SessionCard | null;
  now: Date;
  actor: Actor;
}) {
  const t = useTranslations();
  if (!session) return <NothingPlanned actor={actor} />;

  const talks = session.talks.filter((talk) => !isVacant(talk));
  const openSlots = openSlotsOf(session);
  return (
    <section className="rounded-2xl bg-wash p-4 [--ring:var(--color-wash)] sm:p-8">
      <div className="facts">
        <h1 className="font-semibold text-accent">
          {t("home.nextSession")} · {t("home.inDays", { days: daysUntil(session, now, actor.timeZone) })}
        </h1>
        <SessionFacts session={session} />
        {session.title && <span>{session.title}</span>}
      </div>
      <ul className="mt-4 grid gap-8 sm:mt-6">
        {talks.map((talk, index) => (
          <NextTalk key={talk.id} talk={talk} session={session} actor={actor} isFirst={index === 0} />
        ))}
        {(openSlots > 0 || !talks.length) && (
          <li className="flex flex-wrap items-center gap-2">
            <span className="mr-auto text-lg text-soft">
              {openSlots ? t("schedule.openSlots", { count: openSlots }) : t("sessions.noTalks")}
            </span>
            {openSlots > 0 && (
              <SignUpButton look={talks.length ? "plain" : "primary"} session={session} actor={actor} />
            )}
            {!talks.length && <ButtonLink href={session.url}>{t("home.openSession")}</ButtonLink>}
          </li>
        )}
      </ul>
    </section>
  );
}
