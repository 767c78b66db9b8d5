"use client";

import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Place } from "@/components/discussion/context";
import { Button, ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { isComposing } from "@/components/ui/keys";
import type { AgendaQuestion, AgendaTalk } from "./agenda";
import { Slide } from "./slide";
import { Timer } from "./timer";

interface MeetingProps {
  talks: AgendaTalk[];
  minutes: number | null;
  sessionUrl: string;
  canWrite: boolean;
  /** How phones join. */
  children: ReactNode;
}

/** Arrows step unless they are moving a caret. The page keys, which is what a clicker sends, always do. */
function stepOf(event: KeyboardEvent) {
  if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return 0;
  const isTyping = event.target instanceof HTMLTextAreaElement;
  const steps: Record<string, number> = {
    PageDown: 1,
    PageUp: -1,
    ...(!isTyping && { ArrowRight: 1, ArrowLeft: -1 }),
  };
  return steps[event.key] ?? 0;
}

export function Meeting({ talks, minutes, sessionUrl, canWrite, children }: MeetingProps) {
  const t = useTranslations();
  const steps = talks.flatMap((talk): { id: string; talk: AgendaTalk; question?: AgendaQuestion }[] => [
    { id: talk.id, talk },
    ...talk.questions.map((question) => ({ id: question.id, talk, question })),
  ]);
  // By id, so that a new question or second never changes what is on the screen.
  const [currentId, setCurrentId] = useState<string>();
  const index = Math.max(
    0,
    steps.findIndex(({ id }) => id === currentId),
  );
  const current = steps[index];
  const step = (by: number) => setCurrentId((steps[index + by] ?? current)?.id);

  const stepOnKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === "Escape" && !isComposing(event)) (document.activeElement as HTMLElement | null)?.blur();
    if (!stepOf(event)) return;
    event.preventDefault();
    step(stepOf(event));
  });
  useEffect(() => {
    addEventListener("keydown", stepOnKey);
    return () => removeEventListener("keydown", stepOnKey);
  }, []);

  if (!current) return null;
  return (
    <div className="grid min-h-dvh lg:grid-cols-[minmax(0,1fr)_21rem]">
      <main className="flex min-w-0 flex-col gap-8 px-4 py-5 sm:px-12">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Timer minutes={minutes} />
          <div className="flex items-center gap-2">
            <Button aria-label={t("meeting.previous")} onClick={() => step(-1)}>
              <Icon name="left" />
            </Button>
            <Button aria-label={t("meeting.next")} onClick={() => step(1)}>
              <Icon name="right" />
            </Button>
            <ButtonLink href={sessionUrl}>{t("meeting.end")}</ButtonLink>
          </div>
        </div>
        <Place value={{ noteId: current.talk.id, canWrite }}>
          <Slide talk={current.talk} question={current.question} />
        </Place>
        <p className="text-sm text-faint max-lg:hidden">{t("meeting.keys")}</p>
      </main>

      <aside className="flex min-w-0 flex-col gap-5 bg-wash p-5 lg:sticky lg:top-0 lg:h-dvh">
        {children}
        <ol aria-label={t("meeting.agenda")} className="min-h-0 overflow-y-auto">
          {steps.map(({ id, talk, question }) => (
            <li key={id}>
              <button
                aria-current={id === current.id && "step"}
                onClick={() => setCurrentId(id)}
                className="flex min-h-11 w-full items-center gap-2 rounded-lg px-3 py-2 text-left -outline-offset-2 aria-[current=step]:bg-raised aria-[current=step]:text-accent"
              >
                <span className={`line-clamp-2 flex-1 ${question ? "text-sm" : "font-semibold"}`}>
                  {question?.line ?? talk.title ?? t("common.untitled")}
                </span>
                {question?.answer && <Icon name="check" className="text-accent" />}
                {question && question.seconds > 0 && (
                  <span className="text-sm text-faint tabular-nums">+{question.seconds}</span>
                )}
              </button>
            </li>
          ))}
        </ol>
      </aside>
    </div>
  );
}
