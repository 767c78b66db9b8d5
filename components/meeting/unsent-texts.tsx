import { useTranslations } from "next-intl";
import { useSyncExternalStore } from "react";
import { LeftField } from "@/components/editor/live-field";
import type { StoredDraft } from "@/components/editor/live/session";
import { draftKeys, isLiveDraft, readDraft } from "@/components/ui/drafts";
import type { Item } from "@/lib/core/meeting/queue";
import type { TextKey } from "@/lib/core/texts/protocol";
import { lineOf } from "./queue";
import type { Talk } from "./types";

const LOOK_AGAIN_MS = 500;

const unsentKeys = () =>
  draftKeys()
    .filter(isLiveDraft)
    .map((key) => readDraft<StoredDraft>(key)?.key)
    .join(" ");

function lookOften(look: () => void) {
  const interval = setInterval(look, LOOK_AGAIN_MS);
  return () => clearInterval(interval);
}

/** The notes and answers of which this browser holds typing that the server lacks. */
export function useUnsentTexts(items: Item<Talk>[]) {
  const t = useTranslations("meeting");
  const keys = useSyncExternalStore(lookOften, unsentKeys, () => "").split(" ");
  return items.flatMap((item) => {
    const { id, question } = item;
    const key: TextKey = question ? `answer:${id}` : `note:${id}`;
    if (!keys.includes(key)) return [];
    return { item, key, line: question ? t("answerTo", { question: lineOf(question) }) : t("notes") };
  });
}

/** By the time the network is back, the meeting has moved on from the field whose text turns out to need a choice. */
export function WaitingChoices({ items }: { items: Item<Talk>[] }) {
  return (
    <div className="sticky top-(--head) z-20 grid gap-2 bg-page p-2 *:min-w-0 empty:hidden">
      {useUnsentTexts(items).map(({ key, line }) => (
        <LeftField key={key} textKey={key} label={line} />
      ))}
    </div>
  );
}
