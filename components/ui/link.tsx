"use client";

import NextLink from "next/link";
import { useState, useSyncExternalStore, type ComponentProps } from "react";

export type LinkProps = Omit<ComponentProps<"a">, "href"> & {
  href: string;
  scroll?: boolean;
  /** It is what its screen is for. A phone gives no warning of a tap, so there its page is fetched once it is in view. */
  isLikely?: boolean;
};

const never = () => () => {};
const isPhone = () => matchMedia("(hover: none), (width < 40rem)").matches;

/** Prefetches its page when the reader shows intent. Next.js would fetch every link in a list as it scrolls by. */
export function Link({ isLikely, ...props }: LinkProps) {
  const [isWanted, setIsWanted] = useState(false);
  const isExpected = useSyncExternalStore(
    never,
    () => Boolean(isLikely) && isPhone(),
    () => false,
  );
  return (
    <NextLink
      prefetch={isWanted || isExpected}
      onPointerEnter={() => setIsWanted(true)}
      onPointerLeave={() => setIsWanted(false)}
      {...props}
    />
  );
}
