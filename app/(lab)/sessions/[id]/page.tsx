import { getTranslations } from "next-intl/server";
import { cache } from "react";
import { livePage } from "@/app/live-page";
import { Contents, NoteContents } from "@/components/notes/contents";
import { TalkArticle } from "@/components/notes/talk-article";
import { SessionControls, TalkControls } from "@/components/schedule/session-controls";
import { Neighbours } from "@/components/sessions/neighbours";
import { SessionFacts } from "@/components/sessions/session-facts";
import { ClientMessages } from "@/components/ui/client-messages";
import { Badge, Empty, Page, PageHeader } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { dateAt, formatDate } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, type RouteProps } from "@/lib/web/page";

const loadSession = cache((id: string) => load(getSession, { id }));

export async function generateMetadata({ params }: RouteProps<"id">) {
  const { date, title, talks } = await loadSession((await params).id);
  return { title: [date, title ?? talks[0]?.title].filter(Boolean).join(" ") };
}

async function SessionPage({ params }: RouteProps<"id">) {
  const { actor, lab, runtime } = await signedIn();
  const t = await getTranslations();
  const session = await loadSession((await params).id);
  const { talks } = session;
  const [onlyTalk] = talks.length === 1 ? talks : [];
  const linkTo = (other: typeof session.next) =>
    other && { href: paths.session(other.id), label: formatDate(other.date, actor.language) };

  return (
    <Page width="reading">
      <Neighbours previous={linkTo(session.previous)} next={linkTo(session.next)} />
      <PageHeader
        eyebrow={[session.series?.name, session.title].filter(Boolean).join(" · ")}
        title={formatDate(session.date, actor.language, "full")}
        lead={
          session.cancelled ? (
            <Badge tone="danger">{t("sessions.cancelled")}</Badge>
          ) : (
            (session.time || session.place) && <SessionFacts session={session} />
          )
        }
      />
      <SessionControls session={session} actor={actor} today={dateAt(runtime.now(), lab.timeZone)} />
      {session.introHtml && <Prose html={session.introHtml} className="mt-4 text-soft" />}
      {onlyTalk ? (
        <NoteContents note={onlyTalk} />
      ) : (
        <Contents entries={talks.map(({ id, title }) => ({ id, label: title ?? t("common.untitled") }))} />
      )}
      <ClientMessages of={["discussion"]}>
        {talks.map((talk) => (
          <TalkArticle key={talk.id} talk={talk} actor={actor}>
            <TalkControls talk={talk} actor={actor} />
          </TalkArticle>
        ))}
      </ClientMessages>
      {!talks.length && (
        <div className="mt-8">
          <Empty text={t("sessions.noTalks")} />
        </div>
      )}
    </Page>
  );
}

export default livePage(SessionPage, { ignoring: ["discussion"] });
