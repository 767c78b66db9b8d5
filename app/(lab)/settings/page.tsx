import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { LANGUAGE_CHOICES } from "@/components/settings/language-choices";
import { Select, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import { getProfile } from "@/lib/server/people/directory";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.profile");

async function ProfilePage() {
  const { lab } = await signedIn();
  const t = await getTranslations();
  const { name, language, timeZone } = await load(getProfile, {});
  const languages = [{ value: "", label: t("settings.sameAsLab") }, ...LANGUAGE_CHOICES];
  return (
    <Form operation="profile.update" changesOnly done={t("common.saved")} className="grid max-w-sm gap-4">
      <TextField name="name" label={t("people.name")} defaultValue={name} required />
      <Select
        name="language"
        label={t("settings.language")}
        defaultValue={language ?? ""}
        choices={languages}
      />
      <TimeZoneField
        name="timeZone"
        label={t("access.timeZone")}
        hint={t("settings.timeZoneHint")}
        placeholder={lab.timeZone}
        defaultValue={timeZone ?? ""}
      />
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </Form>
  );
}

export default livePage(ProfilePage);
