import { useTranslations } from "next-intl";
import { useState, useTransition, type RefObject } from "react";
import { draftNames, useDraftKeys } from "@/components/discussion/draft-key";
import { sendUnsent } from "@/components/editor/live/unsent";
import { act } from "@/components/live/act";
import { Button } from "@/components/ui/button";
import DialogPanel from "@/components/ui/dialog-panel";
import { readDraft } from "@/components/ui/drafts";
import { Icon } from "@/components/ui/icon";
import type { Item } from "@/lib/core/meeting/queue";
import { lineOf } from "./queue";
import type { Talk } from "./types";
import { useUnsentTexts } from "./unsent-texts";
import type { Meeting } from "./use-meeting";

interface Loose {
  item: Item;
  line: string;
}

function LooseEnds({ title, ends, onPick }: { title: string; ends: Loose[]; onPick(item: Item): void }) {
  if (!ends.length) return null;
  return (
    <section aria-label={title} className="mb-4">
      <h3 className="mb-1.5 text-sm font-medium text-soft">{title}</h3>
      <ul className="grid gap-1 *:min-w-0">
        {ends.map(({ item, line }, index) => (
          <li key={index}>
            <button onClick={() => onPick(item)} className="queue-item bg-wash hover:text-accent">
              <span className="line-clamp-2 flex-1">{line}</span>
              <Icon name="right" className="text-faint" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What was typed on this device and has not reached the server. */
function useUnsent(items: Item<Talk>[]): Loose[] {
  const keyOf = useDraftKeys();
  const remarks = items.flatMap((item) => {
    const { id, question } = item;
    const names = question ? [draftNames.reply] : [draftNames.aloud, draftNames.ask, draftNames.takeaway];
    const bodies = names.map((name) => keyOf && readDraft<string>(keyOf(name(id))));
    return bodies.flatMap((body) => (body && body.trim() ? { item, line: lineOf({ body }) } : []));
  });
  return [...useUnsentTexts(items), ...remarks];
}

interface EndCheckProps {
  meeting: Meeting;
  returnFocusTo: RefObject<HTMLElement | null>;
  onClose(): void;
}

/** Before the meeting ends: what is unsaved or unanswered. */
export function EndCheck({ meeting, returnFocusTo, onClose }: EndCheckProps) {
  const t = useTranslations("meeting");
  const { sessionId, items, cameUp, isRecapSent } = meeting;
  const [sendsRecap, setSendsRecap] = useState(true);
  const [isEnding, startEnding] = useTransition();
  const unsent = useUnsent(items);
  const open = items.flatMap((item) =>
    item.question && !item.question.answer
      ? { item, line: lineOf(item.question), isLeftOpen: item.question.isLeftOpen }
      : [],
  );
  const undecided = open.filter(({ isLeftOpen }) => !isLeftOpen);

  function pick(item: Item) {
    meeting.goTo(item);
    onClose();
  }

  async function end() {
    await sendUnsent();
    if (await act("meeting.end", { sessionId, sendsRecap })) onClose();
  }

  return (
    <DialogPanel title={t("end")} onClose={onClose} returnFocusTo={returnFocusTo}>
      <LooseEnds title={t("unsaved")} ends={unsent} onPick={pick} />
      <LooseEnds
        title={t("notReached")}
        ends={undecided.filter(({ item }) => !cameUp.includes(item.id))}
        onPick={pick}
      />
      <LooseEnds
        title={t("noAnswer")}
        ends={undecided.filter(({ item }) => cameUp.includes(item.id))}
        onPick={pick}
      />
      <LooseEnds title={t("leftOpen")} ends={open.filter(({ isLeftOpen }) => isLeftOpen)} onPick={pick} />
      {!unsent.length && !open.length && <p className="mb-4 text-soft">{t("allDone")}</p>}
      {isRecapSent ? (
        <p className="text-sm text-soft">{t("recapSent")}</p>
      ) : (
        <label className="flex min-h-11 items-center gap-2.5 border-t pt-3 text-sm">
          <input
            type="checkbox"
            checked={sendsRecap}
            onChange={() => setSendsRecap(!sendsRecap)}
            className="size-4 shrink-0"
          />
          {t("sendRecap")}
        </label>
      )}
      <div className="mt-4 flex justify-end gap-2">
        <Button autoFocus onClick={onClose}>
          {t("notYet")}
        </Button>
        <Button look="primary" aria-busy={isEnding} onClick={() => startEnding(end)}>
          {t("end")}
        </Button>
      </div>
    </DialogPanel>
  );
}
