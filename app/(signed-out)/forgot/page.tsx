import { getTranslations } from "next-intl/server";
import { ButtonLink } from "@/components/ui/button";
import { TextField } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Notice } from "@/components/ui/page";
import { readQuery, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("reminders.forgot");

export default async function ForgotPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  if ((await readQuery(searchParams)).sent)
    return (
      <Notice title={t("reminders.forgotSent")} text={t("reminders.forgotSentText")}>
        <ButtonLink href="/login">{t("access.signIn")}</ButtonLink>
      </Notice>
    );
  return (
    <Notice title={t("reminders.forgot")} text={t("reminders.forgotText")}>
      <Form operation="password.forgot" goTo="/forgot?sent=1">
        <TextField
          name="email"
          type="email"
          label={t("access.email")}
          autoComplete="username"
          required
          autoFocus
        />
        <Submit>{t("reminders.forgotSend")}</Submit>
      </Form>
    </Notice>
  );
}
