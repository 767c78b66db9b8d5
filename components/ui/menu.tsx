"use client";

import { useTranslations } from "next-intl";
import {
  createContext,
  useId,
  useRef,
  type ComponentProps,
  type FocusEvent,
  type KeyboardEvent,
  type RefObject,
  type ToggleEvent,
} from "react";
import { Button } from "./button";
import { Icon } from "./icon";

/** Where the focus returns after a dialog whose own button has gone with the menu. */
export const MenuButton = createContext<RefObject<HTMLButtonElement | null> | null>(null);

type MenuProps = ComponentProps<typeof Button> & {
  /** What its button shows. The default is three dots. */
  trigger?: ComponentProps<"button">["children"];
};

/** Holds rare and destructive actions, each with the look `item` or `dangerItem`. On a phone it is a sheet. */
export function Menu({ trigger, children, ...button }: MenuProps) {
  const t = useTranslations("common");
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);

  function step(event: KeyboardEvent) {
    const isDown = event.key === "ArrowDown";
    if ((!isDown && event.key !== "ArrowUp") || !list.current?.matches(":popover-open")) return;
    event.preventDefault();
    const items = [...list.current.querySelectorAll<HTMLElement>(".menu-item")].filter(
      ({ offsetWidth }) => offsetWidth,
    );
    const index = items.findIndex((item) => item === event.target);
    items.at(isDown ? (index + 1) % items.length : Math.max(index, 0) - 1)?.focus();
  }

  /** Left open, it would cover what has the focus. */
  function closeBehind({ relatedTarget }: FocusEvent) {
    if (relatedTarget && relatedTarget !== opener.current && !list.current?.contains(relatedTarget))
      list.current?.togglePopover(false);
  }

  function place({ currentTarget: { style }, newState }: ToggleEvent<HTMLElement>) {
    if (newState !== "open" || !opener.current) return;
    const { top, bottom, left, right } = opener.current.getBoundingClientRect();
    const opensUp = top > innerHeight * 0.6;
    const opensLeft = left > innerWidth / 2;
    style.setProperty(
      "--at",
      `${scrollY + (opensUp ? top : bottom)}px auto auto ${opensLeft ? right : left}px`,
    );
    style.setProperty("--towards", `${opensLeft ? "-100%" : 0} ${opensUp ? "calc(-100% - 4px)" : "4px"}`);
  }

  return (
    <>
      <Button
        ref={opener}
        popoverTarget={id}
        onKeyDown={step}
        onBlur={closeBehind}
        aria-label={trigger ? undefined : t("more")}
        {...button}
      >
        {trigger ?? <Icon name="more" />}
      </Button>
      <div
        ref={list}
        id={id}
        onKeyDown={step}
        onBlur={closeBehind}
        popover="auto"
        className="menu"
        onBeforeToggle={place}
        onClick={({ currentTarget }) => currentTarget.togglePopover(false)}
      >
        <MenuButton value={opener}>{children}</MenuButton>
      </div>
    </>
  );
}
