import { LiveField, preloadLiveField } from "@/components/editor/live-field";
import * as Tabs from "@radix-ui/react-tabs";
import { useTranslations } from "next-intl";
import { use, useEffect, useState } from "react";
import { Ask } from "@/components/discussion/ask";
import { Composer } from "@/components/discussion/composer";
import { Place } from "@/components/discussion/context";
import { draftNames } from "@/components/discussion/draft-key";
import { shownTakeaway, useReaderSettings } from "@/components/discussion/shown";
import { TakeawayComposer, TakeawayList } from "@/components/discussion/takeaways";
import { call } from "@/components/ui/call";
import { pageAt } from "@/lib/core/meeting/place";
import { OwnQuestions, Queue } from "./queue";
import type { Talk } from "./types";
import type { Meeting } from "./use-meeting";

/** One line and Enter. The question remembers the slide or page that was up. */
function NoteAloud({ meeting: { place }, talk }: { meeting: Meeting; talk: Talk }) {
  const t = useTranslations("meeting");
  const sheet = talk.sheets.find(({ id }) => id === place.sheetId);
  const pointer =
    sheet && t(sheet.kind === "slides" ? "slidePointer" : "pagePointer", { page: String(pageAt(place)) });
  return (
    <Composer
      name={draftNames.aloud(talk.id)}
      label={t("noteAloud")}
      placeholder={t("noteAloud")}
      submitLabel={t("note")}
      isOneLine
      isOnePerLine
      sendsOnEnter
      send={(remark) => call("question.ask", { ...remark, noteId: talk.id, pointer, aloud: true })}
    />
  );
}

const TABS = ["agenda", "ask", "takeaways", "notes"] as const;

/** What each person has at hand, and the projector leaves out. Its fields are for `talk`. */
export function SidePanel({ meeting, talk }: { meeting: Meeting; talk: Talk }) {
  const t = useTranslations("meeting");
  const { canWrite } = use(Place);
  const reader = useReaderSettings();
  const [tab, setTab] = useState("agenda");
  useEffect(() => {
    if (canWrite) preloadLiveField();
  }, [canWrite]);
  const panel = "min-h-0 flex-1 overflow-y-auto px-4 pb-4 outline-none data-[state=inactive]:hidden";

  return (
    <Tabs.Root asChild value={tab} onValueChange={setTab}>
      <aside {...meeting.holdWhileTyping("talkId")} className="side-panel">
        <Tabs.List className="flex shrink-0 gap-5 overflow-x-auto border-b px-4">
          {TABS.filter((name) => canWrite || name === "agenda" || name === "takeaways").map((name) => (
            <Tabs.Trigger key={name} value={name} className="tab">
              {t(name)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content forceMount value="agenda" className={panel}>
          {canWrite && <NoteAloud key={talk.id} meeting={meeting} talk={talk} />}
          <div className="mt-3">
            <Queue meeting={meeting} />
          </div>
          {meeting.isLeader && <p className="mt-4 text-sm text-faint max-lg:hidden">{t("keys")}</p>}
        </Tabs.Content>
        <Tabs.Content forceMount value="ask" className={panel}>
          {canWrite && <Ask key={talk.id} />}
          <OwnQuestions questions={talk.questions} />
        </Tabs.Content>
        <Tabs.Content forceMount value="takeaways" className={`${panel} pt-3`}>
          <TakeawayList takeaways={talk.takeaways.map((takeaway) => shownTakeaway(takeaway, reader))} />
          {canWrite && <TakeawayComposer key={talk.id} />}
        </Tabs.Content>
        <Tabs.Content value="notes" className={`${panel} pt-3`}>
          <LiveField
            textKey={`note:${talk.id}`}
            label={t("writeUp")}
            autoFocus
            className="max-h-[45dvh] min-h-40 overflow-y-auto lg:max-h-[calc(100dvh-10rem)]"
          />
        </Tabs.Content>
      </aside>
    </Tabs.Root>
  );
}
