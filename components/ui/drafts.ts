// What is being typed is kept in the browser until the server has it. Storage can be full or switched off,
// and typing must go on regardless.

const PREFIX = "draft:";

export function readDraft<Draft>(key: string): Draft | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") as Draft;
  } catch {
    return undefined;
  }
}

/** An empty draft is removed. Returns whether storage took it. */
export function keepDraft(key: string, draft: unknown) {
  try {
    if (draft) localStorage.setItem(PREFIX + key, JSON.stringify(draft));
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

export function draftKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** What goes with a draft, such as its quotation, is kept under its key and one more word. Alone it is nothing to lose. */
export const countDrafts = () =>
  draftKeys().filter((key) => !/:(anonymous|quote|pointer|assignee|place|reason|attempts)$/.test(key)).length;

/** Tabs settle among themselves, on a BroadcastChannel of this name, which of them sends a live text's draft. */
export const DRAFT_CHANNEL = "paperclub-drafts";

export const isLiveDraft = (key: string) => key.split(":")[1] === "live";

export function forgetDrafts() {
  // A tab that is still open would write its own again.
  new BroadcastChannel(DRAFT_CHANNEL).postMessage({ type: "taken", keys: draftKeys() });
  for (const key of draftKeys()) keepDraft(key, undefined);
}
