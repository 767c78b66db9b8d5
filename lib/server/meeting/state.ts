import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { OPENING, type Place } from "@/lib/core/meeting/place";
import type { Subject } from "@/lib/core/subjects";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { query } from "@/lib/platform/operation";
import { named } from "../access/people";

export const ofSession = z.object({ sessionId: field.id });

const subjectsOfMeeting = (sessionId: string): Subject[] => [`meeting:${sessionId}`, `session:${sessionId}`];

/** A room full of followers costs one query. */
const loadMeeting = untilChanged("meetings", subjectsOfMeeting, ({ db }, id: string) =>
  db.session.findUnique({ where: { id }, select: { meeting: { include: { leader: named } } } }),
);

export const getMeeting = query({
  summary: "Get a session's meeting: who leads it, what its stage shows, and its timer.",
  role: "guest",
  input: ofSession,
  async run(context, { sessionId }) {
    const { meeting } = found(await loadMeeting(context, sessionId));
    return {
      sessionId,
      /** Null until the meeting has started. */
      leader: meeting?.leader ?? null,
      place: (meeting?.place as Place | null | undefined) ?? OPENING,
      cameUp: meeting?.cameUp ?? [],
      /** `now` lets a device whose clock is wrong count along. */
      timer: {
        seconds: meeting?.seconds ?? 0,
        runningSince: meeting?.runningSince ?? null,
        now: context.now,
      },
      hasEnded: Boolean(meeting?.endedAt),
      isRecapSent: Boolean(meeting?.recappedAt),
    };
  },
  shows: ({ sessionId }) => subjectsOfMeeting(sessionId),
  canBeFollowed: true,
});
