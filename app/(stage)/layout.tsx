import type { ReactNode } from "react";
import { Portraits } from "@/app/portraits";

export default function StageLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <Portraits />
      {children}
    </>
  );
}
