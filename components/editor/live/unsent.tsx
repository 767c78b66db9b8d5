"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { lazy, Suspense, useEffect, useState } from "react";
import { call } from "@/components/ui/call";
import { draftKeys, isLiveDraft } from "@/components/ui/drafts";
import type { TextSession } from "./session";

const Stranded = lazy(() => import("./stranded"));

/** Sends what was typed in a live text and never arrived. Returns the texts of which some is still unsent. */
export async function sendUnsent() {
  if (!draftKeys().some(isLiveDraft)) return [];
  try {
    const [{ deliverDrafts }, { result }] = await Promise.all([
      import("./sessions"),
      call("profile.get", {}),
    ]);
    return result ? await deliverDrafts(result.id) : [];
  } catch {
    // The script could not be fetched, so the server is out of reach too.
    return [];
  }
}

/** On every page, so that typing which a crash or an ended login held up arrives without its editor being opened. */
export function Unsent() {
  const t = useTranslations("common");
  const here = usePathname();
  const [unsent, setUnsent] = useState<TextSession[]>([]);
  useEffect(() => void sendUnsent().then(setUnsent), [here]);
  const waiting = unsent.find(({ state, path }) => state.overlap && path !== here);
  const stranded = unsent.filter(({ state }) => state.failure?.code === "not_found");
  return (
    <>
      {waiting && (
        <p role="alert" className="bg-accent-wash px-4 py-2 text-center text-sm print:hidden">
          <a href={waiting.path} className="link">
            {t("typingWaits")}
          </a>
        </p>
      )}
      {stranded.map((session) => (
        <Suspense key={session.draftKey}>
          <Stranded session={session} />
        </Suspense>
      ))}
    </>
  );
}
