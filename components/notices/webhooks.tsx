import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Select, TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { Menu } from "@/components/ui/menu";
import { Rows, Section } from "@/components/ui/page";
import { CHAT_NAMES, CHAT_SERVICES } from "@/lib/core/notices/channels";
import type { WebhookView } from "@/lib/server/notices/webhooks";
import { TestButton } from "./test-button";

export function Webhooks({ webhooks }: { webhooks: WebhookView[] }) {
  const t = useTranslations("reminders");
  const bin = useTranslations("bin");
  return (
    <Section title={t("chat")} hint={t("chatHint")}>
      {webhooks.length > 0 && (
        <Rows className="mb-4">
          {webhooks.map(({ id, name, service, hearsRequests }) => (
            <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2">
              <p className="mr-auto min-w-0 font-medium">
                {name}
                {name !== CHAT_NAMES[service] && (
                  <span className="ml-2 text-sm font-normal text-faint">{CHAT_NAMES[service]}</span>
                )}
              </p>
              <ActionButton
                look="quiet"
                aria-pressed={hearsRequests}
                action={{ operation: "webhook.update", input: { id, hearsRequests: !hearsRequests } }}
              >
                <Icon name={hearsRequests ? "check" : "plus"} />
                {t("hearsRequests")}
              </ActionButton>
              <TestButton webhookId={id} label={t("sendTest")} />
              <Menu look="quiet">
                <ActionButton
                  look="dangerItem"
                  action={{ operation: "webhook.delete", input: { id } }}
                  done={bin("moved")}
                  undo={{ operation: "webhook.restore", input: { id } }}
                >
                  {t("remove")}
                </ActionButton>
              </Menu>
            </li>
          ))}
        </Rows>
      )}
      <Dialog trigger={t("addChannel")} title={t("addChannel")}>
        <Form operation="webhook.create">
          <Select
            name="service"
            label={t("service")}
            choices={CHAT_SERVICES.map((value) => ({ value, label: CHAT_NAMES[value] }))}
          />
          <TextField
            name="url"
            type="url"
            label={t("webhookUrl")}
            hint={t("webhookUrlHint")}
            required
            autoComplete="off"
          />
          <TextField name="name" label={t("channelName")} autoComplete="off" />
          <TextField name="secret" label={t("secret")} hint={t("secretHint")} autoComplete="off" />
          <Checkbox name="hearsRequests" label={t("hearsRequests")} defaultChecked />
          <Actions>
            <Submit>{t("add")}</Submit>
          </Actions>
        </Form>
      </Dialog>
    </Section>
  );
}
