"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CheckboxGroup, Select } from "@/components/ui/fields";
import { WEEKS_OF_MONTH, type Rhythm } from "@/lib/core/schedule/days";

/** Sent as null. */
const MONTHLY = "";

export function RhythmFields({ everyWeeks, weeksOfMonth = [] }: Omit<Rhythm, "weekday">) {
  const t = useTranslations("rhythm");
  const [isMonthly, setIsMonthly] = useState(weeksOfMonth.length > 0);
  const weekly = [...new Set([1, 2, 3, 4, 6, 8, everyWeeks])].map((value) => ({
    value,
    label: t("everyWeeks", { count: value }),
  }));
  return (
    <>
      <Select
        name="everyWeeks"
        label={t("repeats")}
        defaultValue={weeksOfMonth.length ? MONTHLY : everyWeeks}
        choices={[...weekly, { value: MONTHLY, label: t("monthly") }]}
        onChange={({ target }) => setIsMonthly(target.value === MONTHLY)}
      />
      {isMonthly && (
        <div className="order-last col-span-full">
          <CheckboxGroup
            name="weeksOfMonth"
            label={t("weeksOfMonth")}
            choices={WEEKS_OF_MONTH.map((value) => ({ value, label: t("week", { week: String(value) }) }))}
            chosen={weeksOfMonth.length ? weeksOfMonth : [1]}
          />
        </div>
      )}
    </>
  );
}
