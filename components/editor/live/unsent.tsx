"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { call } from "@/components/ui/call";
import { draftKeys, isLiveDraft } from "@/components/ui/drafts";

/** Sends what was typed in a live text and never arrived. Returns the pages on which some waits for a choice. */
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
  const [waiting, setWaiting] = useState<string[]>([]);
  useEffect(
    () => void sendUnsent().then((paths) => setWaiting(paths.filter((path) => path !== here))),
    [here],
  );
  const [path] = waiting;
  return (
    path &&
    path !== here && (
      <p role="alert" className="bg-accent-wash px-4 py-2 text-center text-sm print:hidden">
        <a href={path} className="link">
          {t("typingWaits")}
        </a>
      </p>
    )
  );
}
