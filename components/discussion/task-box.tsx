"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { startTransition, useOptimistic, type ReactNode } from "react";
import { act } from "@/components/live/act";
import { toast } from "@/components/ui/toast";

interface TaskBoxProps {
  id: string;
  isDone: boolean;
  canTick: boolean;
  className?: string;
  /** Its label. */
  children: ReactNode;
}

export function TaskBox({ id, isDone, canTick, className, children }: TaskBoxProps) {
  const t = useTranslations("discussion");
  const [isTicked, showTicked] = useOptimistic(isDone);

  async function tick(done: boolean) {
    showTicked(done);
    // A ticked task leaves Home, and its box with it.
    if ((await act("takeaway.tick", { id, done })) && done)
      toast({ text: t("taskDone"), undo: { operation: "takeaway.tick", input: { id, done: false } } });
  }

  return (
    <label className={clsx("flex min-h-11 w-fit items-center gap-[0.5em] sm:min-h-7", className)}>
      <input
        type="checkbox"
        checked={isTicked}
        disabled={!canTick}
        onChange={() => startTransition(() => tick(!isTicked))}
        className="size-[1.1em] shrink-0"
      />
      {children}
    </label>
  );
}
