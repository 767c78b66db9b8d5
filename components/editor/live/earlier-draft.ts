import { call } from "@/components/ui/call";
import { keepDraft, readDraft } from "@/components/ui/drafts";
import { changesBetween, textOf } from "@/lib/core/texts/changes";
import { randomId, type StoredDraft } from "./session";

interface EarlierDraft {
  baseVersion: number;
  title: string;
  summary: string;
  template?: string;
}

/** Makes live drafts of one that version 0.1 left in this browser, so that upgrading loses nobody's text. */
export async function upgradeDraft(personId: string, id: string) {
  const earlierKey = `${personId}:note-${id}`;
  const earlier = readDraft<EarlierDraft>(earlierKey);
  if (!earlier) return;
  const { result: base } = await call("revision.get", { id, version: earlier.baseVersion });
  if (!base || !readDraft(earlierKey)) return;
  keepDraft(earlierKey, undefined);
  const parts = [
    { key: `title:${id}`, confirmed: base.title ?? "", typed: earlier.title },
    { key: `note:${id}`, confirmed: base.summary || (earlier.template ?? ""), typed: earlier.summary },
  ] as const;
  for (const { key, confirmed, typed } of parts) {
    const unsent = changesBetween(textOf(confirmed), textOf(typed)).toJSON();
    const draft: StoredDraft = {
      key,
      path: location.pathname,
      writerId: randomId(),
      position: null,
      confirmed,
      unsent,
      heardAt: 0,
    };
    keepDraft(`${personId}:live:${draft.writerId}`, draft);
  }
}
