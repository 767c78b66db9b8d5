import { useTranslations } from "next-intl";
import { use } from "react";
import { Place } from "@/components/discussion/context";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Prose } from "@/components/ui/prose";
import { paths } from "@/lib/core/paths";
import { Card } from "./card";
import { FirstPages, Headline } from "./headline";
import { lengthOfRows, lengthOfTitles, Tasks } from "./opening";
import type { Meeting } from "./use-meeting";

function Remarks({ title, remarks }: { title: string; remarks: { id: string; bodyHtml: string }[] }) {
  if (!remarks.length) return null;
  return (
    <section aria-label={title} className="card-list">
      <h3>{title}</h3>
      <ul className="grid list-disc gap-[0.4em] pl-[1.1em] *:min-w-0 marker:text-accent">
        {remarks.map(({ id, bodyHtml }) => (
          <li key={id}>
            <Prose html={bodyHtml} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What the room is left with. */
export function Recap({
  meeting: { agenda, isRecapSent },
  readerId,
}: {
  meeting: Meeting;
  readerId: string;
}) {
  const t = useTranslations();
  const { canWrite, noteId } = use(Place);
  const { session, talks } = agenda;
  const ownTalk = talks.find(({ presenters }) => presenters.some(({ id }) => id === readerId));
  const takeaways = talks.flatMap((talk) => talk.takeaways);
  const tasks = [
    ...takeaways.filter(({ assignee }) => assignee),
    ...agenda.earlierTasks.filter(({ doneAt }) => !doneAt),
  ];
  const lessons = takeaways.filter(({ assignee }) => !assignee);
  const open = talks.flatMap((talk) => talk.questions).filter(({ answer }) => answer === null);
  return (
    <Card length={lengthOfTitles(talks) + lengthOfRows([...lessons, ...tasks, ...open])}>
      <div className="recap-head">
        <FirstPages talks={talks} />
        <Headline talks={talks}>
          <Icon name="check" className="mr-[0.3em] inline align-[-0.2em]" />
          {t("meeting.ended")}
        </Headline>
      </div>
      <div className="recap-actions">
        {canWrite && (
          <ButtonLink look="primary" href={paths.editNote(ownTalk?.id ?? noteId)}>
            <Icon name="edit" />
            {t("meeting.finishWriteUp")}
          </ButtonLink>
        )}
        <ButtonLink look={canWrite ? "plain" : "primary"} href={session.url}>
          {t("meeting.sessionPage")}
        </ButtonLink>
        {isRecapSent && <p className="text-sm text-faint">{t("meeting.recapSent")}</p>}
      </div>
      <div className="recap-lists">
        <Remarks title={t("discussion.takeaways")} remarks={lessons} />
        {tasks.length > 0 && (
          <section aria-label={t("meeting.tasks")} className="card-list">
            <h3>{t("meeting.tasks")}</h3>
            <Tasks tasks={tasks} />
          </section>
        )}
        <Remarks title={t("meeting.stillOpen")} remarks={open} />
      </div>
    </Card>
  );
}
