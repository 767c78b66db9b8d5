import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { NewPasswordField } from "@/components/access/new-password-field";
import { DatedRows } from "@/components/settings/dated-rows";
import { TokenForm } from "@/components/settings/token-form";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Badge, Section } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
import { describeUserAgent } from "@/lib/core/user-agent";
import { listLogins } from "@/lib/server/access/logins";
import { listTokens } from "@/lib/server/access/tokens";
import { getProfile } from "@/lib/server/people/directory";
import { load, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.security");

async function SecurityPage() {
  const t = await getTranslations("settings");
  const { hasPassword } = await load(getProfile, {});

  const logins = (await load(listLogins, {})).items.map(({ id, userAgent, createdAt, current }) => ({
    id,
    createdAt,
    name: describeUserAgent(userAgent),
    control: current ? (
      <Badge tone="accent">{t("thisBrowser")}</Badge>
    ) : (
      <ActionButton action={{ operation: "login.end", input: { id } }}>{t("endLogin")}</ActionButton>
    ),
  }));

  const tokens = (await load(listTokens, {})).items.map((token) => ({
    ...token,
    detail: (
      <>
        {token.readOnly && ` · ${t("readOnly")}`}
        {token.expiresAt && ` · ${t(token.isExpired ? "expired" : "expires")} `}
        {token.expiresAt && <Moment at={token.expiresAt} />}
      </>
    ),
    control: (
      <ActionButton look="danger" action={{ operation: "token.revoke", input: { id: token.id } }}>
        {t("revoke")}
      </ActionButton>
    ),
  }));

  return (
    <ClientMessages of={["settings"]}>
      <Section title={t("changePassword")} hint={t("passwordHint")}>
        <Form operation="password.change" done={t("passwordChanged")} resets className="grid max-w-sm gap-4">
          {hasPassword && (
            <TextField
              name="current"
              type="password"
              label={t("currentPassword")}
              autoComplete="current-password"
              required
            />
          )}
          <NewPasswordField />
          <Actions>
            <Submit>{t("changePassword")}</Submit>
          </Actions>
        </Form>
      </Section>
      <Section title={t("logins")}>
        <DatedRows items={logins} />
      </Section>
      <Section
        title={t("tokens")}
        hint={t("tokensHint")}
        action={
          <Dialog trigger={t("newToken")} title={t("newToken")}>
            <TokenForm />
          </Dialog>
        }
      >
        <DatedRows items={tokens} />
      </Section>
    </ClientMessages>
  );
}

export default livePage(SecurityPage);
