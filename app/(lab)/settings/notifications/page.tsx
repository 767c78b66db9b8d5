import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Feeds } from "@/components/schedule/feeds";
import { Checkbox } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { MAIL_GROUPS } from "@/lib/core/notices/notice";
import { canOrganise } from "@/lib/core/policy";
import { getMailChoices } from "@/lib/server/notices/account-mail";
import { listCalendars } from "@/lib/server/schedule/calendar";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.notifications");

async function NotificationSettingsPage() {
  const { actor } = await signedIn();
  const t = await getTranslations();
  const { wanted, email, canMail } = await load(getMailChoices, {});
  const feeds = await load(listCalendars, {});
  return (
    <>
      <Section
        title={t("notices.mail")}
        hint={canMail ? t("reminders.mailHint", { email: email ?? "" }) : t("reminders.noMail")}
      >
        {canMail && (
          <Form operation="mail.choose" done={t("common.saved")}>
            <div>
              {MAIL_GROUPS.map((group) => (
                <div key={group} hidden={group === "organising" && !canOrganise(actor)}>
                  <Checkbox
                    name="wanted[]"
                    value={group}
                    label={t(`reminders.${group}`)}
                    defaultChecked={wanted.includes(group)}
                  />
                </div>
              ))}
            </div>
            <Actions>
              <Submit>{t("common.save")}</Submit>
            </Actions>
          </Form>
        )}
      </Section>
      <Feeds feeds={feeds.items} />
    </>
  );
}

export default livePage(NotificationSettingsPage);
