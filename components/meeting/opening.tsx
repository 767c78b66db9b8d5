import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { Place } from "@/components/discussion/context";
import { TaskBox } from "@/components/discussion/task-box";
import { Presenters } from "@/components/notes/presenters";
import { Prose } from "@/components/ui/prose";
import { showMath } from "@/lib/core/plain-math";
import { Card } from "./card";
import type { Agenda, Takeaway } from "./types";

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

/** While people arrive: what is on, how to join, and what earlier meetings gave them to do. */
export function Opening({
  agenda: { talks, earlierTasks },
  joinCode,
}: {
  agenda: Agenda;
  joinCode: ReactNode;
}) {
  const t = useTranslations();
  const titles = talks.map(({ title }) => ({ body: (title ?? "").repeat(2) }));
  return (
    <Card length={lengthOfRows([...titles, ...earlierTasks])} aside={joinCode}>
      <ul className="grid gap-[0.8em] *:min-w-0">
        {talks.map(({ id, title, language, presenters }) => (
          <li key={id}>
            <h2
              lang={language ?? undefined}
              className="text-[1.25em] leading-tight font-semibold tracking-tight"
            >
              {showMath(title) ?? t("common.untitled")}
            </h2>
            <p className="mt-[0.5em] text-[0.8em] *:gap-[0.5em] [&_.avatar]:text-[1.5em]">
              <Presenters people={presenters} />
            </p>
          </li>
        ))}
      </ul>
      {earlierTasks.length > 0 && (
        <section aria-label={t("meeting.earlierTasks")} className="card-list">
          <h2>{t("meeting.earlierTasks")}</h2>
          <Tasks tasks={earlierTasks} />
        </section>
      )}
    </Card>
  );
}
