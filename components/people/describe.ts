import { useLocale, useTranslations } from "next-intl";
import { formatDate } from "@/lib/core/dates";
import type { RosterEntry } from "@/lib/server/people/directory";

/** Words a person's name with all that tells them from a namesake. */
export function useDescribePerson() {
  const t = useTranslations("people");
  const language = useLocale();
  return ({ name, email, status, talkCount, addedOn }: RosterEntry) =>
    [
      name,
      email,
      status !== "active" && t(status),
      t("talkCount", { count: talkCount }),
      !email && t("addedOn", { date: formatDate(addedOn, language) }),
    ]
      .filter(Boolean)
      .join(" · ");
}
