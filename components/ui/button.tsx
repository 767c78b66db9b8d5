import { clsx } from "clsx";
import type { ComponentProps } from "react";
import { Link, type LinkProps } from "./link";

const LOOKS = {
  /** The one thing that a screen is for. */
  primary: "button bg-accent text-on-accent hover:opacity-90",
  plain: "button plain-button",
  danger: "button plain-button text-danger",
  /** A small action among facts. */
  quiet: "quiet-button",
  /** An icon alone. */
  tool: "tool-button",
  /** In a `Menu`. */
  item: "menu-item",
  dangerItem: "menu-item text-danger",
  bare: undefined,
};

export interface Look {
  look?: keyof typeof LOOKS;
}

export function Button({ look = "plain", className, ...props }: ComponentProps<"button"> & Look) {
  return <button type="button" className={clsx(LOOKS[look], className)} {...props} />;
}

export function ButtonLink({ look = "plain", className, ...props }: LinkProps & Look) {
  return <Link className={clsx(LOOKS[look], className)} {...props} />;
}

/** For an address that the router cannot or should not follow. */
export function PlainLink({ look = "plain", className, ...props }: ComponentProps<"a"> & Look) {
  return <a className={clsx(LOOKS[look], className)} {...props} />;
}

/** For an address that is a file, not a page. */
export const DownloadLink = (props: ComponentProps<typeof PlainLink>) => <PlainLink download {...props} />;
