"use client";

import { useTranslations } from "next-intl";
import { createContext, useId, useRef, type ComponentProps, type RefObject, type ToggleEvent } from "react";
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
      <Button ref={opener} popoverTarget={id} aria-label={trigger ? undefined : t("more")} {...button}>
        {trigger ?? <Icon name="more" />}
      </Button>
      <div
        id={id}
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
