"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { useLive } from "@/components/live/use-live";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Icon } from "@/components/ui/icon";
import { Section } from "@/components/ui/page";
import { anchors } from "@/lib/core/paths";
import { Ask } from "./ask";
import { Composer } from "./composer";
import { Place, type DiscussionPlace } from "./context";
import { Question } from "./question";
import { Remark } from "./remark";
import { shownQuestion, shownRemark, useReaderSettings, type ShownQuestion, type ShownRemark } from "./shown";

interface DiscussionProps {
  place: DiscussionPlace;
  questions: ShownQuestion[];
  takeaways: ShownRemark[];
  level: 2 | 3;
}

/** The page brings the discussion as anyone sees it. This reader's own view of it follows, and stays current. */
function useDiscussion({ place: { noteId }, questions, takeaways }: DiscussionProps) {
  const live = useLive("discussion.get", { noteId });
  const reader = useReaderSettings();
  return {
    questions: live?.questions.map((question) => shownQuestion(question, reader)) ?? questions,
    takeaways: live?.takeaways.map((takeaway) => shownRemark(takeaway, reader)) ?? takeaways,
  };
}

/** A note's takeaways and questions. One client component with plain data is far cheaper than one for each button. */
export function Discussion(props: DiscussionProps) {
  const { place, level } = props;
  const { questions, takeaways } = useDiscussion(props);
  const t = useTranslations("discussion");
  const { noteId, canWrite } = place;
  const [isAdding, setIsAdding] = useState(false);

  return (
    <Place value={place}>
      {(canWrite || takeaways.length > 0) && (
        <Section level={level} id={anchors.takeaways(noteId)} title={t("takeaways")}>
          <ul className="grid list-disc gap-2 pl-6 *:min-w-0 marker:text-accent empty:hidden">
            {takeaways.map((takeaway) => (
              <li key={takeaway.id} id={takeaway.id}>
                <Remark kind="takeaway" remark={takeaway} />
              </li>
            ))}
          </ul>
          {isAdding && (
            <Composer
              name={`takeaway-${noteId}`}
              label={t("takeaway")}
              submitLabel={t("add")}
              sendsOnEnter
              send={(remark) => call("takeaway.add", { ...remark, noteId })}
              onClose={() => setIsAdding(false)}
            />
          )}
          {canWrite && !isAdding && (
            <Button look="quiet" onClick={() => setIsAdding(true)} className="mt-1">
              <Icon name="plus" />
              {t("addTakeaway")}
            </Button>
          )}
        </Section>
      )}

      <Section level={level} id={anchors.questions(noteId)} title={t("questions")}>
        <ul className="divide-y border-t empty:hidden">
          {questions.map((question) => (
            <Question key={question.id} question={question} />
          ))}
        </ul>
        {canWrite ? <Ask /> : !questions.length && <p className="text-faint">{t("noQuestions")}</p>}
      </Section>
    </Place>
  );
}
