"use client";

import { useLive } from "@/components/live/use-live";
import { activityOf, type Activity } from "@/lib/core/activity";
import { anchors } from "@/lib/core/paths";
import { SignsOfLife } from "./activity";

/** Keeps up with the discussion, and leads to it. */
export function LiveActivity({ noteId, atFirst }: { noteId: string; atFirst: Activity }) {
  const live = useLive("discussion.get", { noteId });
  const activity = live ? activityOf(live.questions) : atFirst;
  return (
    (activity.questions > 0 || activity.people.length > 0) && (
      <a href={`#${anchors.questions(noteId)}`} className="hover:text-ink">
        <SignsOfLife activity={activity} />
      </a>
    )
  );
}
