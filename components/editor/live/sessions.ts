// This tab's live texts. Each keeps a draft of its own, so no tab writes over another's. A draft whose tab is gone
// is taken over, and sent, by the next tab that finds it.
import { DRAFT_CHANNEL, draftKeys, isLiveDraft, keepDraft, readDraft } from "@/components/ui/drafts";
import type { TextKey } from "@/lib/core/texts/protocol";
import { upgradeDraft } from "./earlier-draft";
import { randomId, TextSession, type StoredDraft } from "./session";

/** How long other tabs get to say that a draft is theirs. One that is asleep learns later that it was taken. */
const CLAIM_MS = 300;

type Message = { keys: string[] } & ({ type: "claim"; tabId: string } | { type: "held" | "taken" });

const sessions = new Set<TextSession>();
const tabWatchers = new Set<() => void>();
const tabId = randomId();
const claimed = new Set<string>();
let adopting: Promise<void> | undefined;

const tabs = new BroadcastChannel(DRAFT_CHANNEL);
const post = (message: Message) => tabs.postMessage(message);
const isHeld = (key: string) => [...sessions].some(({ draftKey }) => draftKey === key);

tabs.onmessage = ({ data }: MessageEvent<Message>) => {
  // Of two tabs that start together, the one with the lower id gets the drafts.
  const goesFirst = data.type === "claim" && tabId < data.tabId;
  if (!goesFirst) for (const key of data.keys) claimed.delete(key);
  if (data.type === "claim")
    post({ type: "held", keys: data.keys.filter((key) => isHeld(key) || claimed.has(key)) });
  if (data.type === "taken")
    for (const session of sessions) if (data.keys.includes(session.draftKey)) session.forget();
};

function start(personId: string, draft: StoredDraft) {
  const announce = () => tabWatchers.forEach((onNews) => onNews());
  function drop() {
    sessions.delete(session);
    announce();
  }
  const session = new TextSession(personId, draft, drop, announce);
  sessions.add(session);
  return session;
}

export function watchTab(onNews: () => void) {
  tabWatchers.add(onNews);
  return () => void tabWatchers.delete(onNews);
}

/** The worst that holds of any text in this tab, also of one whose field has left the screen. */
export function standingOfTab() {
  const states = [...sessions].map(({ state }) => state);
  if (states.some(({ isKept }) => !isKept)) return "notKept";
  return states.some(({ isSaved }) => !isSaved) ? "kept" : "saved";
}

async function adopt(personId: string) {
  const keys = draftKeys().filter(
    (key) => isLiveDraft(key) && key.startsWith(`${personId}:`) && !isHeld(key),
  );
  if (!keys.length) return;
  for (const key of keys) claimed.add(key);
  post({ type: "claim", keys, tabId });
  await new Promise((resolve) => setTimeout(resolve, CLAIM_MS));
  post({ type: "taken", keys: [...claimed] });
  for (const key of claimed) {
    const draft = readDraft<StoredDraft>(key);
    keepDraft(key, undefined);
    if (draft) start(personId, draft);
  }
  claimed.clear();
}

const adoptDrafts = (personId: string) =>
  (adopting ??= adopt(personId).finally(() => (adopting = undefined)));

/** `known` is the text as the page has it, which lets typing begin before the server has answered. */
export async function openText(personId: string, key: TextKey, known = "") {
  await upgradeDraft(personId, key.slice(key.indexOf(":") + 1));
  await adoptDrafts(personId);
  const running = [...sessions].find((session) => session.key === key && session.personId === personId);
  const path = location.pathname;
  return (
    running ??
    start(personId, { key, path, writerId: randomId(), position: null, confirmed: known, heardAt: 0 })
  );
}

/** Sends all that this person has typed in this browser. Returns the texts of which some is still unsent. */
export async function deliverDrafts(personId: string) {
  await adoptDrafts(personId);
  const all = [...sessions];
  await Promise.all(all.map((session) => session.delivered()));
  return all.filter(({ writer }) => !writer.isSaved);
}
