import { useEffect, useEffectEvent, useState } from "react";
import { useDraftKeys } from "@/components/discussion/draft-key";
import { draftKeys, keepDraft, readDraft } from "@/components/ui/drafts";
import { randomId } from "@/components/ui/random-id";
import type { Picked } from "./selection";

export interface Starting extends Picked {
  isComment: boolean;
  anonymous?: boolean;
  /** The version on which it was picked, which a newer one may have replaced since. */
  fileId: string;
}

export interface ThreadDraft {
  /** Its composer's. */
  name: string;
  starting: Starting;
  isRestored?: boolean;
}

const PLACE = ":place";

/** The threads that are being started, newest first. Words stay with their own place and kind, also through a reload. */
export function useThreadDrafts(paperId: string) {
  const stem = `mark-${paperId}`;
  const keyOf = useDraftKeys();
  const [drafts, setDrafts] = useState<ThreadDraft[]>([]);
  const store = (name: string, starting?: Starting) => keyOf && keepDraft(keyOf(name + PLACE), starting);

  const restore = useEffectEvent((stemKey: string) => {
    const stored = draftKeys().flatMap((key) => {
      const starting = key.startsWith(stemKey) && key.endsWith(PLACE) && readDraft<Starting>(key);
      const name = stem + key.slice(stemKey.length, -PLACE.length);
      return starting ? { name, starting, isRestored: true } : [];
    });
    // These were begun before the reader was known.
    for (const { name, starting } of drafts) store(name, starting);
    setDrafts([...drafts, ...stored.filter(({ name }) => !drafts.some((draft) => draft.name === name))]);
  });
  const stemKey = keyOf?.(stem);
  useEffect(() => {
    if (stemKey) queueMicrotask(() => restore(stemKey));
  }, [stemKey]);

  function put(draft: ThreadDraft) {
    store(draft.name, draft.starting);
    if (drafts.includes(draft)) return;
    setDrafts((before) =>
      before.some(({ name }) => name === draft.name)
        ? before.map((other) => (other.name === draft.name ? draft : other))
        : [draft, ...before],
    );
  }

  function drop(name: string) {
    store(name, undefined);
    setDrafts((before) => before.filter((draft) => draft.name !== name));
  }

  /** Words that are on their way have left the field, and are still stored. */
  const hasWords = (name: string) =>
    (document.getElementById(name) as HTMLTextAreaElement | null)?.value || (keyOf && readDraft(keyOf(name)));

  function start(starting: Starting) {
    for (const { name } of drafts) if (!hasWords(name)) drop(name);
    const anonymous = drafts[0]?.starting.anonymous;
    put({ name: `${stem}-${randomId()}`, starting: { ...starting, anonymous } });
  }

  return { drafts, start, put, drop };
}
