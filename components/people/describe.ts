import type { useTranslations } from "next-intl";
import type { RosterEntry } from "@/lib/server/people/directory";

/** A person's name with all that tells them from a namesake. */
export function describePerson(t: ReturnType<typeof useTranslations<"people">>, person: RosterEntry) {
  const { name, email, status, talkCount, addedOn } = person;
  const facts = [
    name,
    email,
    status !== "active" && t(status),
    t("talkCount", { count: talkCount }),
    !email && t("addedOn", { date: addedOn }),
  ];
  return facts.filter(Boolean).join(" · ");
}
