import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Rows, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { anchors, paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { HomeView } from "@/lib/server/sessions/home";

/** Its children are further rows. */
export function Waiting({ home, children }: { home: HomeView; children?: ReactNode }) {
  const t = useTranslations();
  const tasks = [
    ...home.unwritten.map((talk) => ({ talk, href: paths.editNote(talk.id), need: t("home.unwritten") })),
    ...home.questioned.map((talk) => ({
      talk,
      href: `${talk.url}#${anchors.questions(talk.id)}`,
      need: t("home.questioned", { count: talk.openQuestions }),
    })),
  ];
  return (
    <Section title={t("home.waiting")}>
      <Rows className="divide-y-0 border-b-0 *:pb-0">
        {children}
        {tasks.map(({ talk, href, need }) => (
          <li key={href}>
            <p className="text-sm text-faint">
              <span className="font-medium text-accent">{need}</span> ·{" "}
              {talk.session && <Day date={talk.session.date} style="short" />}
            </p>
            <Link href={href} lang={talk.language ?? undefined} className="row-title">
              {showMath(talk.title) ?? t("common.untitled")}
            </Link>
          </li>
        ))}
        <li className="hidden text-faint only:block">{t("home.nothingWaiting")}</li>
      </Rows>
    </Section>
  );
}
