import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { LANGUAGE_CHOICES } from "@/components/settings/language-choices";
import { PortraitField } from "@/components/settings/portrait-field";
import { ClientMessages } from "@/components/ui/client-messages";
import { Select, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import { getProfile } from "@/lib/server/people/directory";
import { listPortraits } from "@/lib/server/people/portraits";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.profile");

async function ProfilePage() {
  const { lab } = await signedIn();
  const t = await getTranslations();
  const { id, name, language, timeZone } = await load(getProfile, {});
  const portraits = await load(listPortraits, {});
  const languages = [{ value: "", label: t("settings.sameAsLab") }, ...LANGUAGE_CHOICES];
  return (
    <>
      <ClientMessages of={["account"]}>
        <PortraitField
          person={{ id, name }}
          hasPortrait={portraits.items.some(({ personId }) => personId === id)}
        />
      </ClientMessages>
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
    </>
  );
}

export default livePage(ProfilePage);
