import { getLocale, getTranslations } from "next-intl/server";
import { cache } from "react";
import { livePage } from "@/app/live-page";
import { Contents } from "@/components/notes/contents";
import { NoteBody } from "@/components/notes/note-body";
import { NoteHeader } from "@/components/notes/note-header";
import { ArrangeTalkItem, SessionButtons, SessionItems } from "@/components/schedule/session-controls";
import { SessionByline } from "@/components/sessions/session-byline";
import { ClientMessages } from "@/components/ui/client-messages";
import { Menu } from "@/components/ui/menu";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { dateAt, formatDate } from "@/lib/core/dates";
import { showMath } from "@/lib/core/plain-math";
import { canWrite } from "@/lib/core/policy";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, type RouteProps } from "@/lib/web/page";
import { notePage } from "../../notes/[id]/note-page";

const loadSession = cache((id: string) => load(getSession, { id }));

export async function generateMetadata({ params }: RouteProps<"id">) {
  const { date, title, talks } = await loadSession((await params).id);
  return {
    title:
      showMath(talks[0] && talks.length === 1 ? talks[0].title : title) ??
      formatDate(date, await getLocale()),
  };
}

async function SessionPage({ params }: RouteProps<"id">) {
  const session = await loadSession((await params).id);
  const { talks } = session;
  if (talks[0] && talks.length === 1) return notePage(talks[0], session);

  const { actor, lab, runtime } = await signedIn();
  const t = await getTranslations();
  const controls = { session, actor, today: dateAt(runtime.now(), lab.timeZone) };
  return (
    <Page width="site">
      <SessionByline {...controls} />
      <PageHeader title={session.title ?? session.series?.name ?? t("sessions.session")}>
        <SessionButtons {...controls} />
        {(!session.cancelled || canWrite(actor)) && (
          <Menu>
            <SessionItems {...controls} />
          </Menu>
        )}
      </PageHeader>
      {session.introHtml && <Prose html={session.introHtml} className="mb-6 max-w-reading text-soft" />}
      <Contents
        entries={talks.map(({ id, title }) => ({ id, label: showMath(title) ?? t("common.untitled") }))}
      />
      {/* The keys are those of `notePage`, so that typing goes on when a second talk comes or goes. */}
      <ClientMessages key="notes" of={["discussion", "talk"]}>
        {talks.map((talk) => (
          <article key={talk.id} id={talk.id} className="mb-16 border-t-2 border-ink pt-6">
            <NoteHeader note={talk} actor={actor}>
              <ArrangeTalkItem talk={talk} actor={actor} />
            </NoteHeader>
            <NoteBody key="body" note={talk} actor={actor} level={3} />
          </article>
        ))}
      </ClientMessages>
      {!talks.length && <Empty text={t("sessions.noTalks")} />}
    </Page>
  );
}

export default livePage(SessionPage, { ignoring: ["discussion"] });
