import { useTranslations } from "next-intl";
import { TheirText } from "@/components/settings/shared-text";
import { DraftArea } from "@/components/ui/draft-area";
import { TextField } from "@/components/ui/fields";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import type { Venue } from "@/lib/core/schedule/place";

export function VenueFields({ venue }: { venue: Partial<Venue> }) {
  const t = useTranslations("schedule");
  return (
    <>
      <TextField name="room" label={t("room")} defaultValue={venue.room ?? ""} />
      <TextField
        name="callUrl"
        type="url"
        label={t("callUrl")}
        placeholder="https://"
        defaultValue={venue.callUrl ?? ""}
      />
    </>
  );
}

interface TimeAndPlaceProps {
  usual: Partial<Venue> & { time?: string | null; minutes?: number | null; timeZone: string };
  isTimeFixed?: boolean;
}

export function TimeAndPlaceFields({ usual, isTimeFixed }: TimeAndPlaceProps) {
  const t = useTranslations();
  return (
    <>
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <TextField
          name="time"
          type="time"
          label={t("schedule.time")}
          defaultValue={usual.time ?? ""}
          disabled={isTimeFixed}
        />
        <TextField
          name="minutes"
          type="number"
          label={t("schedule.minutes")}
          defaultValue={usual.minutes ?? ""}
        />
        <TimeZoneField
          name="timeZone"
          label={t("access.timeZone")}
          defaultValue={usual.timeZone}
          disabled={isTimeFixed}
          required
          className="col-span-2"
        />
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        <VenueFields venue={usual} />
      </div>
    </>
  );
}

export function DescriptionFields({ title, intro }: { title?: string | null; intro?: string }) {
  const t = useTranslations("schedule");
  return (
    <>
      <TextField name="title" label={t("title")} defaultValue={title ?? ""} autoComplete="off" />
      <DraftArea name="intro" label={t("intro")} hint={t("introHint")} defaultValue={intro} />
      <TheirText />
    </>
  );
}
