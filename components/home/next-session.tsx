import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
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
import { anchors, paths } from "@/lib/core/paths";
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

interface NextTalkProps {
  talk: TalkCard;
  actor: Actor;
  /** Whether it has the screen's primary action. */
  isLeading: boolean;
  isVotedOn: boolean;
  children?: ReactNode;
}

/** What the reader can do for a talk that has no PDF to read. */
function WithoutPdf({ talk, actor, isLeading, isVotedOn }: NextTalkProps) {
  const t = useTranslations("home");
  const { id, url, title, presenters } = talk;
  const isMineToChoose = !title && presenters.some((person) => person.id === actor.id);
  const { href, label } = isVotedOn
    ? { href: `#${anchors.suggestions}`, label: t("toVote") }
    : isMineToChoose
      ? { href: paths.choosePaper(id), label: t("choosePaper") }
      : { href: `${url}#${anchors.ask(id)}`, label: t("ask") };
  return (
    <ButtonLink look={isLeading ? "primary" : "plain"} href={href}>
      {label}
    </ButtonLink>
  );
}

function NextTalk(props: NextTalkProps) {
  const t = useTranslations();
  const { talk, actor, isLeading, isVotedOn, children } = props;
  const { id, url, title, language, presenters, papers, media } = talk;
  const readable = papers.filter(({ pdf }) => pdf);
  return (
    <li className="next-talk">
      <Link href={url} aria-hidden tabIndex={-1}>
        <Cover media={media} paper={papers[0]} />
      </Link>
      <div>
        <h2 lang={language ?? undefined} className="headline max-sm:text-xl">
          <Link href={url} className={title ? "hover:text-accent" : "text-faint"}>
            {showMath(title) ?? t(isVotedOn ? "home.beingVotedOn" : "common.untitled")}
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
              look={isLeading && !index ? "primary" : "plain"}
              label={readable.length > 1 ? paper.title : undefined}
            />
          ))}
          {canWrite(actor) && !readable.length && <WithoutPdf {...props} />}
          {children}
        </div>
      </div>
    </li>
  );
}

interface NextSessionProps extends Pick<NextTalkProps, "actor" | "isLeading"> {
  session: SessionCard | null;
  now: Date;
  /** The ids of the talks whose paper is being voted on. */
  votedOn: string[];
}

export function NextSession({ session, now, actor, isLeading, votedOn }: NextSessionProps) {
  const t = useTranslations();
  if (!session) return <NothingPlanned actor={actor} />;

  const talks = session.talks.filter((talk) => !isVacant(talk));
  const openSlots = openSlotsOf(session);
  const toSession = <ButtonLink href={session.url}>{t("home.openSession")}</ButtonLink>;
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
          <NextTalk
            key={talk.id}
            talk={talk}
            actor={actor}
            isLeading={isLeading && !index}
            isVotedOn={votedOn.includes(talk.id)}
          >
            {!index && toSession}
          </NextTalk>
        ))}
        {(openSlots > 0 || !talks.length) && (
          <li className="flex flex-wrap items-center gap-2">
            <span className="mr-auto text-lg text-soft">
              {openSlots ? t("schedule.openSlots", { count: openSlots }) : t("sessions.noTalks")}
            </span>
            {openSlots > 0 && (
              <SignUpButton
                look={isLeading && !talks.length ? "primary" : "plain"}
                session={session}
                actor={actor}
              />
            )}
            {!talks.length && toSession}
          </li>
        )}
      </ul>
    </section>
  );
}
