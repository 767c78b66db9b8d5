"use client";

// A topic's page is shared by its readers, so each one's own ticks arrive after it.
import { useTranslations } from "next-intl";
import { startTransition, useOptimistic } from "react";
import { act } from "@/components/live/act";
import { useLive } from "@/components/live/use-live";
import { Icon } from "@/components/ui/icon";

interface Tickable {
  id: string;
  read: boolean;
  presented: boolean;
}

function useIsRead(topicId: string) {
  const mine = useLive("reading.ticks", { topicId })?.read;
  return ({ id, read, presented }: Tickable) => presented || (mine?.[id] ?? read);
}

export function ReadCount({ topicId, entries }: { topicId: string; entries: Tickable[] }) {
  const t = useTranslations("readingList");
  return t("progress", { read: entries.filter(useIsRead(topicId)).length, total: entries.length });
}

export function ReadMark({
  topicId,
  title,
  editable,
  ...entry
}: Tickable & { topicId: string; title: string; editable: boolean }) {
  const t = useTranslations("readingList");
  const [shown, show] = useOptimistic(useIsRead(topicId)(entry));

  async function toggle() {
    show(!shown);
    await act("reading.update", { id: entry.id, read: !shown });
  }

  if (!editable)
    return (
      <span
        role={shown ? "img" : undefined}
        aria-label={shown ? t("read", { title }) : undefined}
        className="grid h-6 w-8 shrink-0 items-center text-faint"
      >
        <Icon name={shown ? "check" : "file"} />
      </span>
    );
  return (
    <label className="-my-2.5 -ml-3 grid size-11 shrink-0 place-items-center">
      <input
        type="checkbox"
        aria-label={t("read", { title })}
        checked={shown}
        disabled={entry.presented}
        onChange={() => startTransition(toggle)}
        className="size-4"
      />
    </label>
  );
}
