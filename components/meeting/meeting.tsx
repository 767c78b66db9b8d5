"use client";

import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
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

interface MeetingProps extends FirstSight {
  canWrite: boolean;
  /** How phones join. */
  joinCode: ReactNode;
}

export function Meeting({ canWrite, joinCode, ...first }: MeetingProps) {
  const t = useTranslations("meeting");
  const meeting = useMeeting(first);
  const { agenda, items, place, talk, next, isLeader, hasEnded } = meeting;
  const { isProjector, toggle } = useProjector();
  const [isEnding, setIsEnding] = useState(false);
  if (isEnding && !isLeader) setIsEnding(false);
  const talkAtHand = talk ?? (hasEnded ? agenda.talks.at(-1) : agenda.talks[0]);

  function step(by: 1 | -1) {
    if (by < 0) meeting.goTo(neighbour(items, place, -1));
    else if (next) meeting.goTo(next);
    else setIsEnding(isLeader);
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
        <TopBar
          meeting={meeting}
          canLead={canWrite}
          isProjector={isProjector}
          onProjector={toggle}
          onStep={step}
          onEnd={() => setIsEnding(true)}
        />
        <main>
          {canWrite && !isProjector && <WaitingChoices items={items} />}
          {talk ? (
            <Stage meeting={meeting} talk={talk} joinCode={joinCode} onStep={step} />
          ) : (
            <div className="stage">
              {hasEnded ? <Recap meeting={meeting} /> : <Opening agenda={agenda} joinCode={joinCode} />}
            </div>
          )}
          {meeting.isAway && meeting.leader && (
            <Button look="primary" onClick={meeting.comeBack} className="come-back">
              {t("comeBack")}
            </Button>
          )}
        </main>
        {talkAtHand && !isProjector && <SidePanel meeting={meeting} talk={talkAtHand} />}
      </div>
      {isEnding && <EndCheck meeting={meeting} onClose={() => setIsEnding(false)} />}
    </Place>
  );
}
