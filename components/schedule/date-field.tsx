"use client";

import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Callout } from "@/components/ui/page";
import { useAnswer } from "@/components/ui/use-answer";
import { formatDate } from "@/lib/core/dates";

interface DateFieldProps {
  label: string;
  today: string;
  /** The one that is edited. */
  session?: { id: string; date: string };
  disabled?: boolean;
}

/** A session's date, which says beforehand if a new one is past, or has a session already. It fills a grid's row. */
export function DateField({ session, today, ...field }: DateFieldProps) {
  const [date, setDate] = useState(session?.date ?? "");
  return (
    <>
      <TextField
        name="date"
        type="date"
        defaultValue={session?.date}
        required
        onChange={({ target }) => setDate(target.value)}
        {...field}
      />
      {/* While a year is typed, the field holds 0002, 0020 and so on. */}
      {/^[12]\d{3}-/.test(date) && <Warnings date={date} today={today} session={session} />}
    </>
  );
}

function Warnings({ date, today, session }: Pick<DateFieldProps, "today" | "session"> & { date: string }) {
  const t = useTranslations("turn");
  const language = useLocale();
  const others = (useAnswer("session.list", { from: date, to: date }).result?.items ?? []).filter(
    (other) => other.date === date && other.id !== session?.id && !other.cancelled,
  );
  const isPast = date < today && !(session && session.date < today);
  if (!isPast && !others.length) return null;
  const times = others.flatMap(({ time }) => time ?? []).join(", ");
  return (
    <div className="order-last col-span-full">
      <Callout tone={isPast && session ? "danger" : "plain"}>
        {isPast && <p>{t("datePast", { date: formatDate(date, language) })}</p>}
        {others.length > 0 && <p>{t("dayTaken", { times: times || "none" })}</p>}
      </Callout>
    </div>
  );
}
