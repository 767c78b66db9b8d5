"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { call, type CallFailure, type Invocation } from "./call";
import { FailureText } from "./failure";

interface Toast {
  text?: string;
  failure?: CallFailure;
  /** An operation, or a function for what never left this browser. */
  undo?: Invocation | (() => void);
}

let show: (toast: Toast) => void = () => {};

/** Says what just happened, and offers to undo it in place of having asked "are you sure". */
export const toast = (next: Toast) => show(next);

export function Toaster() {
  const t = useTranslations("common");
  const router = useRouter();
  const [current, setCurrent] = useState<Toast>();

  useEffect(() => {
    show = setCurrent;
    const timer = setTimeout(() => setCurrent(undefined), current?.undo || current?.failure ? 10_000 : 3000);
    return () => clearTimeout(timer);
  }, [current]);

  async function undo(way: NonNullable<Toast["undo"]>) {
    if (typeof way === "function") {
      setCurrent(undefined);
      return way();
    }
    const { failure } = await call(way.operation, way.input);
    setCurrent(failure && { failure, undo: way });
    if (!failure) router.refresh();
  }

  return (
    // Clear of a form's row of buttons, and of a phone's keyboard.
    <div
      role="status"
      className="pointer-events-none fixed inset-x-4 z-50 flex justify-center max-md:top-14 md:bottom-20 print:hidden"
    >
      {current && (
        <div className="pointer-events-auto flex min-h-11 items-center gap-4 rounded-xl bg-ink px-4 text-sm text-page shadow-lg">
          <span className="py-2">
            {current.failure ? <FailureText failure={current.failure} /> : current.text}
          </span>
          {current.undo && (
            <button
              onClick={() => current.undo && undo(current.undo)}
              className="shrink-0 self-stretch font-semibold underline"
            >
              {t("undo")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
