import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Menu } from "@/components/ui/menu";
import { Rows, Section } from "@/components/ui/page";
import type { JoinRequests } from "@/lib/server/access/join-requests";
import { JoinLinkForm } from "./join-link-form";

export function JoinLink({ requests }: { requests: JoinRequests }) {
  const t = useTranslations("joining");
  return (
    <ClientMessages of={["joining"]}>
      <Dialog trigger={t("link")} title={t("link")}>
        <JoinLinkForm expiresAt={requests.linkExpiresAt} />
      </Dialog>
    </ClientMessages>
  );
}

export function WaitingToJoin({ requests: { items, unclaimed } }: { requests: JoinRequests }) {
  const t = useTranslations("joining");
  if (!items.length) return null;
  const choices = [
    { value: "", label: t("newMember") },
    ...unclaimed.map(({ id, name, email }) => ({ value: id, label: email ? `${name} <${email}>` : name })),
  ];
  const declineAll = items.length > 1 && (
    <Menu look="quiet">
      <ActionButton
        look="dangerItem"
        action={{ operation: "join.decline", input: { ids: items.map(({ id }) => id) } }}
      >
        {t("declineAll")}
      </ActionButton>
    </Menu>
  );
  return (
    <div className="mb-10">
      <Section title={t("waiting")} hint={t("waitingHint")} action={declineAll}>
        <Rows>
          {items.map(({ id, name, email, code, personId, isContested, clashesWith }) => (
            <li key={id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
              <div className="min-w-0 wrap-anywhere">
                <p className="font-medium">{name}</p>
                <p className="text-sm text-soft">
                  {email} · {t("code", { code })}
                </p>
                {isContested && <p className="text-sm text-danger">{t("contested")}</p>}
                {clashesWith && <p className="text-sm text-danger">{t("clashes", { name: clashesWith })}</p>}
              </div>
              <Form
                operation="join.admit"
                values={{ id }}
                className="flex flex-wrap items-center gap-x-3 gap-y-2"
              >
                <Select
                  key={personId}
                  name="personId"
                  label={t("admitAs")}
                  hideLabel
                  choices={choices}
                  defaultValue={personId ?? ""}
                  className="w-40"
                />
                <Submit look="plain">{t("admit")}</Submit>
                <ActionButton look="quiet" action={{ operation: "join.decline", input: { ids: [id] } }}>
                  {t("decline")}
                </ActionButton>
              </Form>
            </li>
          ))}
        </Rows>
      </Section>
    </div>
  );
}
