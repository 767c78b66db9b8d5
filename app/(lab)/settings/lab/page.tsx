import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { LANGUAGE_CHOICES } from "@/components/settings/language-choices";
import { SharedTextForm, TheirText } from "@/components/settings/shared-text";
import { DraftArea } from "@/components/ui/draft-area";
import { Checkbox, Select, TextField } from "@/components/ui/fields";
import { Actions, Submit } from "@/components/ui/form";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import { signedIn, titled } from "@/lib/web/page";
import { providerChoices } from "@/lib/web/providers";

export const generateMetadata = titled("settings.lab");

async function LabSettingsPage() {
  const { lab, runtime } = await signedIn("organiser");
  const t = await getTranslations();
  const { PAPERCLUB_URL: fixedUrl, PAPERCLUB_LOOKUPS: mayLookUp } = runtime.settings;
  const welcome = lab.welcome ?? t("joining.defaultWelcome");
  return (
    <SharedTextForm
      operation="lab.update"
      text={{ name: "welcome", stored: welcome }}
      done={t("common.saved")}
      className="grid max-w-sm gap-4"
    >
      <TextField name="name" label={t("access.labName")} defaultValue={lab.name} required />
      <TimeZoneField name="timeZone" label={t("access.timeZone")} defaultValue={lab.timeZone} required />
      <Select
        name="language"
        label={t("settings.language")}
        hint={t("settings.labLanguageHint")}
        defaultValue={lab.language}
        choices={LANGUAGE_CHOICES}
      />
      <TextField
        name="url"
        type="url"
        label={t("settings.address")}
        hint={fixedUrl ? t("settings.overridden", { name: "PAPERCLUB_URL" }) : t("settings.addressHint")}
        placeholder={runtime.localAddress}
        defaultValue={fixedUrl ?? lab.url ?? ""}
        disabled={Boolean(fixedUrl)}
      />
      {providerChoices(runtime.settings).length > 0 && (
        <TextField
          name="allowedDomains"
          label={t("access.allowedDomains")}
          hint={t("access.allowedDomainsHint")}
          placeholder="lab.example.edu"
          defaultValue={lab.allowedDomains.join(", ")}
        />
      )}
      <DraftArea
        name="welcome"
        label={t("joining.welcome")}
        hint={t("joining.welcomeHint")}
        defaultValue={welcome}
        rows={7}
      />
      <TheirText />
      <Checkbox
        name="lookupsEnabled"
        label={t("settings.lookups")}
        hint={mayLookUp ? t("settings.lookupsHint") : t("settings.overridden", { name: "PAPERCLUB_LOOKUPS" })}
        defaultChecked={mayLookUp && lab.lookupsEnabled}
        disabled={!mayLookUp}
      />
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </SharedTextForm>
  );
}

export default livePage(LabSettingsPage);
