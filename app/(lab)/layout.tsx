import type { ReactNode } from "react";
import { Unsent } from "@/components/editor/live/unsent";
import { PaletteKey } from "@/components/search/palette-key";
import { Header } from "@/components/shell/header";
import { Printing } from "@/components/shell/printing";
import { signedIn } from "@/lib/web/page";

export default async function LabLayout({ children }: { children: ReactNode }) {
  const { lab, actor } = await signedIn();
  return (
    <>
      <Header labName={lab.name} />
      <Unsent />
      {children}
      <Printing />
      <PaletteKey role={actor.role} />
    </>
  );
}
