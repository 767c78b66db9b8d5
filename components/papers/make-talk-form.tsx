"use client";

import { useLocale, useTranslations } from "next-intl";
import { useReaderId } from "@/components/live/use-live";
import { FailureCallout } from "@/components/ui/failure";
import { Select } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { useAnswer } from "@/components/ui/use-answer";
import { addDays, formatDate } from "@/lib/core/dates";

/** A talk that was given lately may be filed afterwards. */
const DAYS_BACK = 31;

export function MakeTalkForm({ id, today }: { id: string; today: string }) {
  const t = useTranslations("paperBox");
  const personId = useReaderId();
  const language = useLocale();
  const { result, failure } = useAnswer("session.list", { from: addDays(today, -DAYS_BACK), limit: 100 });
  if (!result) return <FailureCallout failure={failure} />;

  const sessions = result.items.filter(({ cancelled }) => !cancelled);
  if (!sessions.length)
    return (
      <Link href="/schedule" className="link">
        {t("noSessions")}
      </Link>
    );
  const upcoming = sessions.filter(({ date }) => date >= today);
  const mine = upcoming.find(({ talks }) =>
    talks.some(({ title, presenters }) => !title && presenters.some(({ id }) => id === personId)),
  );
  const choices = sessions.map(({ id, date, title, talks }) => ({
    value: id,
    label: [
      formatDate(date, language),
      title,
      ...talks.flatMap(({ presenters }) => presenters.map(({ name }) => name)),
    ]
      .filter(Boolean)
      .join(" · "),
  }));
  return (
    <Form operation="note.makeTalk" values={{ id }}>
      <Select
        name="sessionId"
        label={t("session")}
        hint={t("takesTurn")}
        choices={choices}
        defaultValue={(mine ?? upcoming[0] ?? sessions.at(-1))?.id}
      />
      <Actions>
        <Submit>{t("makeTalk")}</Submit>
      </Actions>
    </Form>
  );
}
