import { useTranslations } from "next-intl";
import { useLayoutEffect, useRef, type RefObject } from "react";
import { Icon, type IconName } from "@/components/ui/icon";
import type { Picked } from "./selection";

export type PickAction = "ask" | "comment" | "highlight" | "toWriteUp";

const ICONS: Record<PickAction, IconName> = {
  ask: "question",
  comment: "comment",
  highlight: "edit",
  toWriteUp: "file",
};
/** Leaves room for a phone's handles on the selection. */
const BELOW = 24;

interface PickMenuProps {
  picked: Picked;
  actions: PickAction[];
  scroller: RefObject<HTMLElement | null>;
  onAct(action: PickAction): void;
}

/** What can be done with a selection or a box. It follows the end of it, and stays in view. */
export function PickMenu({ picked, actions, scroller, onAct }: PickMenuProps) {
  const t = useTranslations("reader");
  const menu = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const frame = scroller.current;
    const last = picked.rects.at(-1);
    function follow() {
      const page = frame?.querySelector(`[data-page-number="${last?.page}"]`)?.getBoundingClientRect();
      if (!frame || !page || !last || !menu.current) return;
      const room = frame.getBoundingClientRect();
      const { offsetWidth, offsetHeight, style } = menu.current;
      const within = (wanted: number, most: number) => `${Math.max(4, Math.min(wanted, most - 4))}px`;
      style.left = within(
        page.x - room.x + (last.x + last.width / 2) * page.width - offsetWidth / 2,
        room.width - offsetWidth,
      );
      style.top = within(
        page.y - room.y + (last.y + last.height) * page.height + BELOW,
        room.height - offsetHeight,
      );
    }
    follow();
    frame?.addEventListener("scroll", follow);
    return () => frame?.removeEventListener("scroll", follow);
  }, [picked, scroller]);

  return (
    <div
      ref={menu}
      role="group"
      aria-label={t("withSelection")}
      // A press must not clear the selection.
      onPointerDown={(event) => event.preventDefault()}
      className="absolute z-20 flex w-max rounded-xl border bg-raised p-1 shadow-lg select-none"
    >
      {actions.map((action) => (
        <button
          key={action}
          type="button"
          onClick={() => onAct(action)}
          className="button px-2.5 hover:bg-wash"
        >
          <Icon name={ICONS[action]} className="text-accent max-sm:hidden" />
          {t(action)}
        </button>
      ))}
    </div>
  );
}
