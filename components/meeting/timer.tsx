import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { act } from "@/components/live/act";
import type { Meeting } from "./use-meeting";

const twoDigits = (value: number) => String(value).padStart(2, "0");

/** Counts on from the server's last word, and turns red past the session's length. */
export function Timer({ meeting: { sessionId, timer, isLeader, agenda } }: { meeting: Meeting }) {
  const t = useTranslations("meeting");
  const { runningSince, now } = timer;
  const [passed, setPassed] = useState({ since: now, milliseconds: 0 });

  useEffect(() => {
    if (!runningSince) return;
    // By the clock, because a browser slows the intervals of a tab that is in the background.
    const heardAt = Date.now();
    const interval = setInterval(() => setPassed({ since: now, milliseconds: Date.now() - heardAt }), 250);
    return () => clearInterval(interval);
  }, [runningSince, now]);

  const running = runningSince
    ? Date.parse(now) - Date.parse(runningSince) + (passed.since === now ? passed.milliseconds : 0)
    : 0;
  const seconds = timer.seconds + Math.max(0, Math.floor(running / 1000));
  const isOverTime = seconds > (agenda.session.minutes ?? Infinity) * 60;
  return (
    <div className="flex items-center gap-4">
      <span
        role="timer"
        className={`text-xl font-semibold tabular-nums ${isOverTime ? "text-danger" : runningSince ? "" : "text-faint"}`}
      >
        {twoDigits(Math.floor(seconds / 60))}:{twoDigits(seconds % 60)}
      </span>
      {isLeader && (
        <span className="at-hand flex gap-4">
          <Button
            look="quiet"
            onClick={() => act("meeting.timer", { sessionId, action: runningSince ? "pause" : "resume" })}
          >
            {t(runningSince ? "pause" : "resume")}
          </Button>
          {!runningSince && (
            <Button look="quiet" onClick={() => act("meeting.timer", { sessionId, action: "reset" })}>
              {t("reset")}
            </Button>
          )}
        </span>
      )}
    </div>
  );
}
