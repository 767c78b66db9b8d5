import { useEffect, useEffectEvent, useState } from "react";
import { useReaderId } from "@/components/live/use-live";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { anchors } from "@/lib/core/paths";

/** By the id of a note or, for a reply, a question. */
export const draftNames = {
  ask: anchors.ask,
  aloud: (id: string) => `aloud-${id}`,
  takeaway: (id: string) => `takeaway-${id}`,
  reply: (id: string) => `reply-${id}`,
};

/** Where this reader's drafts are stored, once the page knows who is reading. */
export function useDraftKeys() {
  const readerId = useReaderId();
  return readerId ? (name: string) => `${readerId}:${name}` : undefined;
}

export const useDraftKey = (name: string) => useDraftKeys()?.(name);

/** State that belongs to a draft, such as what a question is about, and comes back with its words. */
export function useDraft<Draft>(name: string) {
  const draftKey = useDraftKey(name);
  const [draft, setDraft] = useState<Draft>();

  // What was chosen before the reader was known wins over what was stored.
  const restore = useEffectEvent((key: string) =>
    draft ? keepDraft(key, draft) : setDraft(readDraft<Draft>(key)),
  );
  useEffect(() => {
    if (draftKey) queueMicrotask(() => restore(draftKey));
  }, [draftKey]);

  function change(next?: Draft) {
    setDraft(next);
    if (draftKey) keepDraft(draftKey, next);
  }
  return [draft, change] as const;
}

export interface Opening {
  /** It opened by itself, to show a draft, and so leaves the focus where it is. */
  isRestored?: boolean;
  open(): void;
  close(): void;
}

/** For a composer that a button opens. One that holds a draft opens by itself, or the draft would lie unseen. */
export function useOpening(name: string) {
  const draftKey = useDraftKey(name);
  const [opened, setOpened] = useState<{ name: string; isRestored: boolean }>();
  if (opened && opened.name !== name) setOpened(undefined);

  useEffect(() => {
    if (draftKey && readDraft(draftKey))
      queueMicrotask(() => setOpened((before) => before ?? { name, isRestored: true }));
  }, [draftKey, name]);

  return {
    isOpen: opened !== undefined,
    isRestored: opened?.isRestored,
    open() {
      setOpened((before) => before ?? { name, isRestored: false });
      document.getElementById(name)?.focus();
    },
    close: () => setOpened((before) => (before?.name === name ? undefined : before)),
  };
}
