import { useTranslations } from "next-intl";
import { PresenterLinks } from "@/components/notes/presenters";
import { ReadLink, Thumbnail } from "@/components/reader/read-link";
import { SignUpButton } from "@/components/schedule/sign-up-button";
import { SessionFacts } from "@/components/sessions/session-facts";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Empty, PageHeader } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { anchors } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { isVacant, openSlotsOf } from "@/lib/core/schedule/slots";
import { daysUntil } from "@/lib/core/schedule/when";
import type { Actor } from "@/lib/platform/operation";
import type { HomeView } from "@/lib/server/sessions/home";
import type { SessionView } from "@/lib/server/sessions/view";

export function NextSession({
  session,
  papers,
  now,
  actor,
}: {
  session: SessionView | null;
  papers: HomeView["nextPapers"];
  now: Date;
  actor: Actor;
}) {
  const t = useTranslations();
  if (!session) {
    return (
      <>
        <PageHeader title={t("home.nextSession")} />
        <Empty text={t("home.nothingPlanned")}>
          {canOrganise(actor) ? (
            <>
              <ButtonLink href="/people">{t("home.stepPeople")}</ButtonLink>
              <ButtonLink look="primary" href="/schedule/plan">
                {t("home.stepPlan")}
              </ButtonLink>
            </>
          ) : (
            <ButtonLink look="primary" href="/schedule">
              {t("home.toSchedule")}
            </ButtonLink>
          )}
        </Empty>
      </>
    );
  }

  const talks = session.talks.filter((talk) => !isVacant(talk));
  const pdfsOf = (talkId: string) => papers.filter(({ noteId, paper }) => noteId === talkId && paper.pdf);
  const openSlots = openSlotsOf(session);
  return (
    <>
      <PageHeader
        eyebrow={[
          t("home.nextSession"),
          t("home.inDays", { days: daysUntil(session, now, actor.timeZone) }),
          session.title,
        ]
          .filter(Boolean)
          .join(" · ")}
        title={<Day date={session.date} style="full" />}
        lead={(session.time || session.place) && <SessionFacts session={session} />}
      >
        <ButtonLink href={session.url}>{t("home.openSession")}</ButtonLink>
      </PageHeader>
      <ul className="-mt-2 divide-y rounded-xl bg-wash px-5 sm:px-6">
        {talks.map(({ id, url, title, language, presenters }, index) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 py-5">
            {pdfsOf(id).map((reading) => (
              <Thumbnail key={reading.paper.id} {...reading} />
            ))}
            <div className="min-w-0 flex-1 basis-40">
              <Link
                href={url}
                lang={language ?? undefined}
                className={`text-lg leading-snug ${title ? "font-semibold hover:text-accent" : "text-faint"}`}
              >
                {showMath(title) ?? t("common.untitled")}
              </Link>
              <p className="mt-1 text-sm text-faint">
                {presenters.length ? <PresenterLinks people={presenters} /> : t("notes.noPresenter")}
              </p>
            </div>
            {pdfsOf(id).map((reading) => (
              <ReadLink key={reading.paper.id} {...reading} look={index ? "plain" : "primary"} />
            ))}
            {canWrite(actor) && !pdfsOf(id).length && (
              <ButtonLink look={index === 0 ? "primary" : "plain"} href={`${url}#${anchors.ask(id)}`}>
                {t("home.ask")}
              </ButtonLink>
            )}
          </li>
        ))}
        {openSlots > 0 && (
          <li className="flex items-center justify-between gap-6 py-5">
            <span className="text-lg text-soft">{t("schedule.openSlots", { count: openSlots })}</span>
            <SignUpButton session={session} actor={actor} />
          </li>
        )}
        {!talks.length && !openSlots && <li className="py-5 text-faint">{t("sessions.noTalks")}</li>}
      </ul>
    </>
  );
}
