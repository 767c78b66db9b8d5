import type { Viewport } from "next";
import type { ReactNode } from "react";
import { Portraits } from "@/app/portraits";

/** These screens fill the window, so a phone's keyboard must shrink them and not cover their foot. */
export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default function StageLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <Portraits />
      {children}
    </>
  );
}
