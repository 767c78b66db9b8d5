import { useTranslations } from "next-intl";
import { TaskBox } from "@/components/discussion/task-box";
import { ClientMessages } from "@/components/ui/client-messages";
import { Link } from "@/components/ui/link";
import { Rows, Section } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { Day } from "@/components/ui/time";
import { anchors, paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { HomeView } from "@/lib/server/sessions/home";

export function Waiting({ home }: { home: HomeView }) {
  const t = useTranslations();
  const needs = [
    ...home.unwritten.map((talk) => ({ talk, href: paths.editNote(talk.id), need: t("home.unwritten") })),
    ...home.questioned.map((talk) => ({
      talk,
      href: `${talk.url}#${anchors.questions(talk.id)}`,
      need: t("home.questioned", { count: talk.openQuestions }),
    })),
  ];
  return (
    <ClientMessages of={home.tasks.length ? ["discussion"] : []}>
      <Section title={t("home.waiting")}>
        <Rows className="divide-y-0 border-b-0 *:pb-0">
          {home.tasks.map(({ id, bodyHtml, note }) => (
            <li key={id}>
              <p className="truncate text-sm text-faint">
                <span className="font-medium text-accent">{t("home.task")}</span> ·{" "}
                <Link
                  href={paths.remark(note.id, id)}
                  lang={note.language ?? undefined}
                  className="hover:text-accent"
                >
                  {showMath(note.title) ?? t("common.untitled")}
                </Link>
              </p>
              <Prose html={bodyHtml} lang={note.language} className="font-medium" />
              <TaskBox id={id} isDone={false} canTick className="text-sm text-soft">
                {t("home.taskDone")}
              </TaskBox>
            </li>
          ))}
          {needs.map(({ talk, href, need }) => (
            <li key={href}>
              <p className="text-sm text-faint">
                <span className="font-medium text-accent">{need}</span> ·{" "}
                {talk.session && <Day date={talk.session.date} style="day" />}
              </p>
              <Link href={href} lang={talk.language ?? undefined} className="row-title">
                {showMath(talk.title) ?? t("common.untitled")}
              </Link>
            </li>
          ))}
          <li className="hidden text-faint only:block">{t("home.nothingWaiting")}</li>
        </Rows>
      </Section>
    </ClientMessages>
  );
}
