import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { TextKey } from "@/lib/core/texts/protocol";
import type { TextSession, TextState } from "./session";
import { openText } from "./sessions";

export interface LiveText extends TextState {
  session: TextSession;
}

/** Opens a live text for as long as the component is shown. Undefined until this browser's drafts have been read. */
export function useLiveText(
  personId: string | undefined,
  key: TextKey,
  known?: string,
): LiveText | undefined {
  const [opened, setOpened] = useState<TextSession>();
  const session = opened?.key === key ? opened : undefined;
  const open = useEffectEvent((id: string) => openText(id, key, known));

  useEffect(() => {
    if (!personId) return;
    let isWanted = true;
    const watching = open(personId).then((next) => {
      if (isWanted) setOpened(next);
      return next.watch({});
    });
    return () => {
      isWanted = false;
      void watching.then((unwatch) => unwatch());
    };
  }, [personId, key]);

  const state = useSyncExternalStore(
    useCallback((onNews) => session?.watch({ onNews }) ?? (() => {}), [session]),
    () => session?.state,
  );
  return session && state && { ...state, session };
}
