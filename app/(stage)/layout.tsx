import type { ReactNode } from "react";
import { Portraits } from "@/components/shell/portraits";

export default function StageLayout({ children }: { children: ReactNode }) {
  return (
    <>
      <Portraits />
      {children}
    </>
  );
}
