import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { daysUntil, formatWhen, type Reader } from "@/lib/core/schedule/when";
import type { HomeView } from "@/lib/server/sessions/home";

/** Its children are further things to do with the turn. */
export function MyTurn({
  turn,
  now,
  actor,
  children,
}: {
  turn: HomeView["myNextTurn"];
  now: Date;
  actor: Reader;
  children?: ReactNode;
}) {
  const t = useTranslations();
  return (
    <Section title={t("home.myTurn")}>
      <div className="border-t pt-3">
        {turn?.session ? (
          <>
            <p className="text-sm text-faint">
              {formatWhen(turn.session, actor)} ·{" "}
              {t("home.inDays", { days: daysUntil(turn.session, now, actor.timeZone) })}
            </p>
            <Link
              href={turn.url}
              lang={turn.language ?? undefined}
              className={turn.title ? "row-title" : "text-soft"}
            >
              {showMath(turn.title) ?? t("common.untitled")}
            </Link>
            <div className="mt-3 flex flex-wrap items-center gap-2">
              {turn.title ? (
                <ButtonLink href={paths.editNote(turn.id)}>
                  {t(turn.hasSummary ? "home.keepWriting" : "home.write")}
                </ButtonLink>
              ) : (
                <ButtonLink href={paths.choosePaper(turn.id)}>{t("home.choosePaper")}</ButtonLink>
              )}
              {children}
            </div>
          </>
        ) : (
          <p className="text-faint">{t("home.noTurn")}</p>
        )}
      </div>
    </Section>
  );
}
