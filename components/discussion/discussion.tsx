"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useLive } from "@/components/live/use-live";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Section } from "@/components/ui/page";
import { anchors } from "@/lib/core/paths";
import { Ask } from "./ask";
import { Place, type DiscussionPlace } from "./context";
import { draftNames, useOpening } from "./draft-key";
import { Question } from "./question";
import {
  shownQuestion,
  shownTakeaway,
  useReaderSettings,
  type ShownQuestion,
  type ShownTakeaway,
} from "./shown";
import { TakeawayComposer, TakeawayList } from "./takeaways";

export interface DiscussionProps {
  place: DiscussionPlace;
  questions: ShownQuestion[];
  takeaways: ShownTakeaway[];
  level: 2 | 3;
  /** For a topic: items from its talks, which continue its own lists. */
  gathered?: Record<"takeaways" | "questions", ReactNode>;
}

/** The page brings the discussion as anyone sees it. This reader's own view of it follows, and stays current. */
function useDiscussion({ place: { noteId }, questions, takeaways }: DiscussionProps) {
  const live = useLive("discussion.get", { noteId });
  const reader = useReaderSettings();
  return {
    questions: live?.questions.map((question) => shownQuestion(question, reader)) ?? questions,
    takeaways: live?.takeaways.map((takeaway) => shownTakeaway(takeaway, reader)) ?? takeaways,
  };
}

/** A note's takeaways and questions. One client component with plain data is far cheaper than one for each button. */
export function Discussion(props: DiscussionProps) {
  const { place, level, gathered } = props;
  const { questions, takeaways } = useDiscussion(props);
  const t = useTranslations("discussion");
  const { noteId, canWrite } = place;
  const adding = useOpening(draftNames.takeaway(noteId));

  return (
    <Place value={place}>
      {(canWrite || takeaways.length > 0 || gathered) && (
        <Section level={level} id={anchors.takeaways(noteId)} title={t("takeaways")}>
          <TakeawayList takeaways={takeaways}>{gathered?.takeaways}</TakeawayList>
          {canWrite && adding.isOpen && <TakeawayComposer opening={adding} />}
          {canWrite && !adding.isOpen && (
            <Button look="quiet" onClick={adding.open} className="mt-1">
              <Icon name="plus" />
              {t("addTakeaway")}
            </Button>
          )}
        </Section>
      )}

      <Section level={level} id={anchors.questions(noteId)} title={t("questions")}>
        <ul className="divide-y border-t *:py-4 empty:hidden">
          {questions.map((question) => (
            <Question key={question.id} question={question} />
          ))}
          {gathered?.questions}
        </ul>
        {canWrite ? (
          <Ask />
        ) : (
          !questions.length && !gathered && <p className="text-faint">{t("noQuestions")}</p>
        )}
      </Section>
    </Place>
  );
}
