import type { ReactNode } from "react";
import { Unsent } from "@/components/editor/live/unsent";
import { PaletteKey } from "@/components/search/palette-key";
import { Header } from "@/components/shell/header";
import { Portraits } from "@/app/portraits";
import { Printing } from "@/components/shell/printing";
import { signedIn } from "@/lib/web/page";

export default async function LabLayout({ children }: { children: ReactNode }) {
  const { lab, actor } = await signedIn();
  return (
    <>
      <Portraits />
      <Header labName={lab.name} role={actor.role} />
      <Unsent />
      {children}
      <Printing />
      <PaletteKey role={actor.role} />
    </>
  );
}
