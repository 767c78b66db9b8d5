import { useTranslations } from "next-intl";
import { useRef } from "react";
import { catchUp } from "@/components/live/channel";
import { call } from "@/components/ui/call";
import { randomId } from "@/components/ui/random-id";
import { toast } from "@/components/ui/toast";
import { focusPaper } from "./focus-paper";
import type { PickAction } from "./pick-menu";
import type { Picked } from "./selection";
import type { usePicked } from "./use-picking";
import type { Starting } from "./use-thread-drafts";

interface Options {
  paperId: string;
  fileId: string;
  noteId: string | null;
  canWrite: boolean;
  onStart(starting: Starting): void;
  onHighlighted(id: string): void;
}

/** What this reader can do with a selection or a box, and the doing of it. */
export function usePickActions(
  { picked, putDown }: ReturnType<typeof usePicked>,
  { paperId, fileId, noteId, canWrite, onStart, onHighlighted }: Options,
) {
  const t = useTranslations("reader");
  /** A highlight whose reply was lost keeps its id, so that another try makes no second one. */
  const unconfirmed = useRef<{ place: string; id: string }>(undefined);

  const actions: PickAction[] = canWrite
    ? ["ask", "comment", "highlight", ...(noteId ? (["toWriteUp"] as const) : [])]
    : ["highlight"];

  async function highlight(place: Picked & { paperId: string; fileId: string }) {
    const key = JSON.stringify([place.quote, place.rects[0]]);
    if (unconfirmed.current?.place !== key) unconfirmed.current = { place: key, id: randomId() };
    const outcome = await call("mark.add", { ...place, id: unconfirmed.current.id });
    if (outcome.result) unconfirmed.current = undefined;
    return outcome;
  }

  async function act(action: PickAction) {
    if (!picked || !actions.includes(action)) return;
    const pickUp = putDown();
    if (action === "ask" || action === "comment")
      return onStart({ ...picked, fileId, isComment: action === "comment" });
    focusPaper();
    const place = { paperId, fileId, ...picked };
    const { result, failure } = await (action === "highlight"
      ? highlight(place)
      : call("mark.sendToWriteUp", { ...place, noteId: noteId ?? "" }));
    if (failure) {
      pickUp();
      return toast({ failure });
    }
    if ("id" in result) onHighlighted(result.id);
    else toast({ text: t("sentToWriteUp") });
    await catchUp();
  }

  return { actions, act };
}
