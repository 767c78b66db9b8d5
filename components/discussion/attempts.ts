import { useEffect, useRef } from "react";
import type { Outcome } from "@/components/ui/call";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { randomId } from "@/components/ui/random-id";

type Unconfirmed = [body: string, id: string][];

/** Words that may have arrived keep their id, also through a reload, so that sending them again posts them once. */
export function useAttempts(draftKey: string | undefined) {
  const key = draftKey && `${draftKey}:attempts`;
  const known = useRef(new Map<string, string>());

  // Words that were given up are new if they are ever typed again.
  useEffect(() => {
    if (!draftKey || !key) return;
    const draft = readDraft<string>(draftKey) ?? "";
    const waiting = (readDraft<Unconfirmed>(key) ?? []).filter(([body]) => draft.includes(body));
    for (const [body, id] of waiting) known.current.set(body, id);
    keepDraft(key, waiting.length > 0 && waiting);
  }, [draftKey, key]);

  async function send(body: string, post: (id: string) => Promise<Outcome<unknown>>) {
    const ids = known.current;
    const store = () => key && keepDraft(key, ids.size > 0 && [...ids]);
    const id = ids.get(body) ?? randomId();
    ids.set(body, id);
    store();
    const outcome = await post(id);
    if (!outcome.failure || outcome.failure.code === "conflict") ids.delete(body);
    store();
    return outcome;
  }
  return { send };
}
