import { useTranslations } from "next-intl";
import { useSyncExternalStore, type Ref } from "react";
import { act } from "@/components/live/act";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { showMath } from "@/lib/core/plain-math";
import { Timer } from "./timer";
import type { Meeting } from "./use-meeting";

function watchNetwork(onChange: () => void) {
  const ending = new AbortController();
  for (const type of ["online", "offline"]) addEventListener(type, onChange, ending);
  return () => ending.abort();
}

interface TopBarProps {
  meeting: Meeting;
  labName: string;
  endButton: Ref<HTMLButtonElement>;
  canLead: boolean;
  isProjector: boolean;
  onProjector(): void;
  onStep(by: 1 | -1): void;
  onEnd(): void;
}

export function TopBar({
  meeting,
  labName,
  endButton,
  canLead,
  isProjector,
  onProjector,
  onStep,
  onEnd,
}: TopBarProps) {
  const t = useTranslations("meeting");
  const { sessionId, agenda, talk, leader, isLeader, isUnderWay, hasEnded } = meeting;
  const isOnline =
    useSyncExternalStore(
      watchNetwork,
      () => navigator.onLine,
      () => true,
    ) && !meeting.isStuck;
  const lead = (afresh = false) => act("meeting.lead", { sessionId, afresh });

  function status() {
    if (!isOnline) return t("offline");
    if (!leader || hasEnded) return leader ? null : t("notStarted");
    return isLeader ? t("youLead") : t("leads", { name: leader.name });
  }

  return (
    <header className="top-bar">
      <div className="flex min-w-0 flex-1 basis-40 items-center gap-3">
        <Link href={agenda.session.url} aria-label={t("toSession")} className="at-hand quiet-button px-2">
          <Icon name="close" />
        </Link>
        <div className="min-w-0 items-baseline gap-4 lg:flex">
          <h1 lang={talk?.language ?? undefined} className="truncate font-semibold">
            {showMath(talk?.title) ?? agenda.session.title ?? labName}
          </h1>
          <p
            role="status"
            className={`shrink-0 text-sm ${isOnline ? "at-hand text-faint" : "font-medium text-danger"}`}
          >
            {status()}
          </p>
        </div>
      </div>
      {leader && <Timer meeting={meeting} />}
      <div className="at-hand flex items-center gap-2 max-sm:w-full">
        <Button aria-pressed={isProjector} onClick={onProjector} className="max-lg:hidden">
          <Icon name="screen" />
          {t("projector")}
        </Button>
        {canLead && !isLeader && (
          <Button look={leader ? "plain" : "primary"} onClick={() => lead()}>
            {t(isUnderWay ? "takeLead" : hasEnded ? "reopen" : "start")}
          </Button>
        )}
        {canLead && hasEnded && <Button onClick={() => lead(true)}>{t("afresh")}</Button>}
        {isLeader && (
          <Button ref={endButton} onClick={onEnd}>
            {t("end")}
          </Button>
        )}
        <Button aria-label={t("previous")} onClick={() => onStep(-1)} className="ml-auto">
          <Icon name="left" />
        </Button>
        <Button look={isLeader ? "primary" : "plain"} aria-label={t("next")} onClick={() => onStep(1)}>
          {isLeader && t("next")}
          <Icon name="right" />
        </Button>
      </div>
    </header>
  );
}
