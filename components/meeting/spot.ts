import type { MouseEvent } from "react";
import type { Spot } from "@/lib/core/meeting/place";

const within = (share: number) => Math.min(1, Math.max(0, share));

/** Where a click fell in one part of a sheet. A click on the pointer itself takes it away. */
export function spotOfClick(
  { target, clientX, clientY }: MouseEvent,
  element: Element,
  part: number,
): Spot | null {
  if (target instanceof Element && target.matches(".spot")) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { part, x: within((clientX - left) / width), y: within((clientY - top) / height) };
}
