"use client";

import { useTranslations } from "next-intl";
import { DraftArea } from "@/components/ui/draft-area";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { useAnswer } from "@/components/ui/use-answer";
import { addDays, daysBetween } from "@/lib/core/dates";
import { showMath } from "@/lib/core/plain-math";

/** The lab is left most of the time for reading. */
const closingDateFor = (today: string, date: string) =>
  addDays(today, Math.min(Math.floor(daysBetween(today, date) / 2), 3));

export function PollForm({ noteId, date, today }: { noteId: string; date: string; today: string }) {
  const t = useTranslations("choosing");
  const { items = [], polls = [] } = useAnswer("suggestion.list", {}).result ?? {};
  const taken = polls.flatMap(({ candidates }) => candidates.map(({ paper }) => paper.id));
  const free = items.filter(({ paper }) => !taken.includes(paper.id));
  return (
    <Form operation="poll.open" values={{ noteId }}>
      {free.length > 0 && (
        <fieldset className="max-h-64 min-w-0 overflow-y-auto">
          <legend className="mb-1 text-sm font-medium">{t("suggested")}</legend>
          {free.map(({ paper }) => (
            <Checkbox key={paper.id} name="paperIds[]" value={paper.id} label={showMath(paper.title)} />
          ))}
        </fieldset>
      )}
      <DraftArea name="papers" about={noteId} label={t("others")} hint={t("rules")} />
      <div className="grid grid-cols-2 gap-4">
        <TextField
          name="closingDate"
          type="date"
          label={t("closingDate")}
          defaultValue={closingDateFor(today, date)}
          max={date}
          required
        />
        <TextField name="closingTime" type="time" label={t("closingTime")} defaultValue="23:59" required />
      </div>
      <Actions>
        <Submit>{t("open")}</Submit>
      </Actions>
    </Form>
  );
}
