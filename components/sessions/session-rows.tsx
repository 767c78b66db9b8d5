import { useTranslations } from "next-intl";
import { SignsOfLife } from "@/components/notes/activity";
import { Cover } from "@/components/notes/cover";
import { MediaLinks } from "@/components/notes/media-links";
import { Presenters } from "@/components/notes/presenters";
import { TopicLinks } from "@/components/topics/topic-links";
import { Link } from "@/components/ui/link";
import { Badge, Rows } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { showMath } from "@/lib/core/plain-math";
import type { SessionCard, TalkCard } from "@/lib/server/sessions/cards";

const NO_PICTURE = { firstPage: null, figure: null };

function Card({ session, talk }: { session: SessionCard; talk?: TalkCard }) {
  const t = useTranslations();
  const title = talk ? talk.title : session.title;
  const isFirst = !talk || talk === session.talks[0];
  return (
    <div className="talk-card">
      <Cover media={talk?.media ?? NO_PICTURE} paper={talk?.papers[0]} />
      <div lang={talk?.language ?? undefined}>
        <Link
          isLikely
          href={isFirst ? session.url : `${session.url}#${talk.id}`}
          className={title ? undefined : "text-faint"}
        >
          {showMath(title) ?? t(talk ? "common.untitled" : "sessions.noTalks")}
        </Link>
        {talk?.takeawayHtml && (
          <div className="prose" dangerouslySetInnerHTML={{ __html: talk.takeawayHtml }} />
        )}
        <p className="facts">
          {talk && <Presenters people={talk.presenters} />}
          <Day date={session.date} />
          {talk && session.title && <span>{showMath(session.title)}</span>}
          {session.cancelled && <Badge tone="danger">{t("sessions.cancelled")}</Badge>}
          {talk && (
            <>
              <SignsOfLife activity={talk.activity} />
              <MediaLinks media={talk.media} />
              <TopicLinks topics={talk.topics} />
            </>
          )}
        </p>
      </div>
    </div>
  );
}

/** Sessions, each as the papers that were read in it. */
export function SessionRows({ sessions }: { sessions: SessionCard[] }) {
  return (
    <Rows className="*:py-0">
      {sessions.map((session) => (
        <li key={session.id}>
          {session.talks.map((talk) => (
            <Card key={talk.id} session={session} talk={talk} />
          ))}
          {!session.talks.length && <Card session={session} />}
        </li>
      ))}
    </Rows>
  );
}
