"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Place } from "@/components/discussion/context";
import { Button } from "@/components/ui/button";
import { neighbour } from "@/lib/core/meeting/queue";
import { EndCheck } from "./end-check";
import { Opening } from "./opening";
import { Recap } from "./recap";
import { SidePanel } from "./side-panel";
import { Stage } from "./stage";
import { TopBar } from "./top-bar";
import { WaitingChoices } from "./unsent-texts";
import { useKeys } from "./use-keys";
import { useMeeting, type FirstSight } from "./use-meeting";

/** Kept in the address, so that a projector is still one after a reload. */
function useProjector() {
  const isProjector = useSearchParams().has("projector");
  function toggle() {
    history.replaceState(null, "", isProjector ? location.pathname : "?projector");
    // A browser may refuse, and the window will do then.
    (isProjector ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  }
  return { isProjector, toggle };
}

/** The start and the end take away the button that caused them, and the stage then gets its focus. */
function useStageFocus(phase: string) {
  const stage = useRef<HTMLElement>(null);
  const seen = useRef(phase);
  useEffect(() => {
    if (seen.current !== phase && document.activeElement === document.body)
      stage.current?.focus({ preventScroll: true });
    seen.current = phase;
  }, [phase]);
  return stage;
}

interface MeetingProps extends FirstSight {
  labName: string;
  canWrite: boolean;
  /** How phones join. */
  joinCode: ReactNode;
}

export function Meeting({ labName, canWrite, joinCode, ...first }: MeetingProps) {
  const t = useTranslations("meeting");
  const meeting = useMeeting(first);
  const { agenda, items, place, talk, next, isLeader, hasEnded } = meeting;
  const { isProjector, toggle } = useProjector();
  const [isEnding, setIsEnding] = useState(false);
  if (isEnding && !isLeader) setIsEnding(false);
  const stage = useStageFocus(meeting.phase);
  const endButton = useRef<HTMLButtonElement>(null);
  const talkAtHand = talk ?? (hasEnded ? agenda.talks.at(-1) : agenda.talks[0]);

  function step(by: 1 | -1) {
    if (by < 0) meeting.goTo(neighbour(items, place, -1));
    else if (next) meeting.goTo(next);
    else setIsEnding(isLeader);
  }

  function comeBack() {
    meeting.comeBack();
    stage.current?.focus();
  }

  const begin = talk ? undefined : () => step(1);
  useKeys({ ArrowRight: begin, PageDown: begin });

  return (
    <Place
      value={{
        noteId: talkAtHand?.id ?? "",
        canWrite: canWrite && !isProjector,
        language: talkAtHand?.language,
      }}
    >
      <div className="meeting" data-projector={isProjector || undefined}>
        {meeting.isAway && meeting.leader && (
          <Button look="primary" onClick={comeBack} className="come-back">
            {t("comeBack")}
          </Button>
        )}
        <TopBar
          meeting={meeting}
          labName={labName}
          endButton={endButton}
          canLead={canWrite}
          isProjector={isProjector}
          onProjector={toggle}
          onStep={step}
          onEnd={() => setIsEnding(true)}
        />
        <main ref={stage} tabIndex={-1}>
          {canWrite && !isProjector && <WaitingChoices items={items} />}
          {talk ? (
            <Stage meeting={meeting} talk={talk} joinCode={joinCode} onStep={step} />
          ) : (
            <div className="stage">
              {hasEnded ? (
                <Recap meeting={meeting} readerId={first.readerId} />
              ) : (
                <Opening {...agenda} joinCode={joinCode} />
              )}
            </div>
          )}
        </main>
        {talkAtHand && !isProjector && <SidePanel meeting={meeting} talk={talkAtHand} />}
      </div>
      {isEnding && (
        <EndCheck meeting={meeting} returnFocusTo={endButton} onClose={() => setIsEnding(false)} />
      )}
    </Place>
  );
}
