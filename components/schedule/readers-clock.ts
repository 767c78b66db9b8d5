import { useLocale, useTimeZone } from "next-intl";
import { formatDate } from "@/lib/core/dates";
import { formatWhen, inZone, type When } from "@/lib/core/schedule/when";

/** Words a session's start for whoever is reading, in their own zone. */
export function useReadersClock() {
  const reader = { language: useLocale(), timeZone: useTimeZone() ?? "UTC" };
  return {
    /** The session's own day and time, and the reader's too if they differ. */
    start: (when: When) => formatWhen(when, reader),
    day: (when: When) => formatDate(inZone(when, reader.timeZone).date, reader.language, "day"),
  };
}
