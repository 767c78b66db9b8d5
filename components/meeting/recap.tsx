import { useTranslations } from "next-intl";
import { Prose } from "@/components/ui/prose";
import { Card } from "./card";
import { lengthOfRows, Tasks } from "./opening";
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
export function Recap({ meeting: { agenda, isRecapSent } }: { meeting: Meeting }) {
  const t = useTranslations();
  const takeaways = agenda.talks.flatMap((talk) => talk.takeaways);
  const tasks = [
    ...takeaways.filter(({ assignee }) => assignee),
    ...agenda.earlierTasks.filter(({ doneAt }) => !doneAt),
  ];
  const lessons = takeaways.filter(({ assignee }) => !assignee);
  const open = agenda.talks.flatMap((talk) => talk.questions).filter(({ answer }) => answer === null);
  return (
    <Card length={lengthOfRows([...lessons, ...tasks, ...open])}>
      <h2 className="text-[1.25em] font-semibold tracking-tight">{t("meeting.ended")}</h2>
      {isRecapSent && <p className="text-[max(0.62em,0.875rem)] text-soft">{t("meeting.recapSent")}</p>}
      <div className="gap-x-[2em] *:min-w-0 *:flex-1 lg:flex">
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
