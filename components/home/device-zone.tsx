"use client";

import { useTranslations } from "next-intl";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/ui/action-button";

const clockIn = (timeZone?: string) =>
  new Date().toLocaleString("en", { timeZone, day: "numeric", hour: "numeric", minute: "numeric" });

/** Until someone chooses a zone, they are shown the lab's times, which their own clock may not match. */
export function DeviceZone({ labZone }: { labZone: string }) {
  const t = useTranslations("common");
  const me = useLive("profile.get", {});
  if (!me || me.timeZone || clockIn() === clockIn(labZone)) return null;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <p className="facts mt-2 gap-y-0 sm:px-8">
      {t("timesAreIn", { zone: labZone })}
      <ActionButton
        look="quiet"
        action={{ operation: "profile.update", input: { timeZone } }}
        done={t("saved")}
      >
        {t("alsoShowZone", { zone: timeZone })}
      </ActionButton>
    </p>
  );
}
