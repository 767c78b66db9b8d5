import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Failures } from "@/components/notices/failures";
import { TestButton } from "@/components/notices/test-button";
import { Webhooks } from "@/components/notices/webhooks";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { listFailures } from "@/lib/server/notices/failures";
import { getReminderSettings } from "@/lib/server/reminders/remind";
import { listWebhooks } from "@/lib/server/notices/webhooks";
import { load, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.reminders");

const LEAD_TIMES = ["turnNoticeDays", "paperNoticeDays", "labNoticeDays", "writeUpGraceDays"] as const;

async function ReminderSettingsPage() {
  const t = await getTranslations();
  const settings = await load(getReminderSettings, {});
  const webhooks = await load(listWebhooks, {});
  const failures = await load(listFailures, {});
  return (
    <>
      <Failures failures={failures.items} />
      <Section title={t("reminders.leadTimes")} hint={t("reminders.leadTimesHint")}>
        <Form operation="reminders.update" changesOnly done={t("common.saved")}>
          <div className="grid items-end gap-4 sm:grid-cols-2">
            {LEAD_TIMES.map((name) => (
              <TextField
                key={name}
                name={name}
                type="number"
                label={t(`reminders.${name}`)}
                defaultValue={settings[name]}
                required
              />
            ))}
          </div>
          <Actions>
            <Submit>{t("common.save")}</Submit>
          </Actions>
        </Form>
      </Section>
      <Webhooks webhooks={webhooks.items} />
      <Section
        title={t("notices.mail")}
        hint={t(settings.canMail ? "reminders.mailIsOn" : "reminders.mailIsOff")}
      >
        {settings.canMail && (
          <Actions>
            <TestButton label={t("reminders.sendTestMail")} />
          </Actions>
        )}
      </Section>
    </>
  );
}

export default livePage(ReminderSettingsPage);
