import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { Place } from "@/components/discussion/context";
import { TaskBox } from "@/components/discussion/task-box";
import { Prose } from "@/components/ui/prose";
import { Day } from "@/components/ui/time";
import { Card } from "./card";
import { FirstPages, Headline } from "./headline";
import type { Agenda, Takeaway, Talk } from "./types";

/** What a row takes up besides its words, in characters. */
const ROW = 30;

export const lengthOfRows = (rows: { body: string }[]) =>
  rows.reduce((sum, { body }) => sum + body.length + ROW, 0);

export function Tasks({ tasks }: { tasks: Takeaway[] }) {
  const { canWrite } = use(Place);
  return (
    <ul className="grid gap-[0.4em] *:min-w-0">
      {tasks.map(({ id, bodyHtml, assignee, doneAt }) => (
        <li key={id}>
          <Prose html={bodyHtml} className={doneAt ? "text-faint line-through" : undefined} />
          <TaskBox
            id={id}
            isDone={doneAt !== null}
            canTick={canWrite}
            className="text-[max(0.8em,0.875rem)] text-soft"
          >
            {assignee?.name}
          </TaskBox>
        </li>
      ))}
    </ul>
  );
}

/** A title is set larger than other words. */
export const lengthOfTitles = (talks: Talk[]) =>
  lengthOfRows(talks.map(({ title }) => ({ body: title ?? "" }))) * 3;

interface OpeningProps {
  session: Agenda["session"];
  talks: Talk[];
  earlierTasks?: Takeaway[];
  joinCode: ReactNode;
}

/** Opens the meeting or one talk: what is on, how to join, and what earlier meetings gave people to do. */
export function Opening({ session, talks, earlierTasks = [], joinCode }: OpeningProps) {
  const t = useTranslations("meeting");
  return (
    <Card
      length={lengthOfTitles(talks) + 2 * lengthOfRows(earlierTasks)}
      picture={<FirstPages talks={talks} />}
    >
      <Headline talks={talks}>
        <Day date={session.date} />
        {session.room && ` · ${session.room}`}
      </Headline>
      <div className="opening-foot">
        {earlierTasks.length > 0 && (
          <section aria-label={t("earlierTasks")} className="card-list">
            <h2>{t("earlierTasks")}</h2>
            <Tasks tasks={earlierTasks} />
          </section>
        )}
        {joinCode}
      </div>
    </Card>
  );
}
