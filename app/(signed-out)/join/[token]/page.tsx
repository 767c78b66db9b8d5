import { getTranslations } from "next-intl/server";
import { JoinForm } from "@/components/access/join-form";
import { ProviderButtons } from "@/components/access/provider-buttons";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/page";
import { isAppError } from "@/lib/core/errors";
import { inspectLink } from "@/lib/server/access/links";
import { titled, type RouteProps } from "@/lib/web/page";
import { providerChoices } from "@/lib/web/providers";
import { currentRuntime } from "@/lib/web/runtime";

export const generateMetadata = titled("access.setPassword");

export default async function JoinPage({ params }: RouteProps<"token">) {
  const t = await getTranslations("access");
  const { token } = await params;
  const link = await inspectLink(currentRuntime(), { token }).catch((error) => {
    if (!isAppError(error)) throw error;
  });
  if (!link) {
    // Most who come back to a used link have joined already.
    return (
      <Notice title={t("linkBroken")} text={t("linkExpired")}>
        <ButtonLink href="/login">{t("signIn")}</ButtonLink>
      </Notice>
    );
  }
  const { labName, name, email, isReset } = link;
  return (
    <Notice title={isReset ? t("resetTitle") : t("joinTitle", { labName })} text={t("joinText", { name })}>
      {email && !isReset && (
        <ProviderButtons providers={providerChoices(currentRuntime().settings)} destination="/" />
      )}
      {isReset && <p className="mb-4 text-sm text-soft">{t("resetEnds")}</p>}
      <JoinForm token={token} email={email} isReset={isReset} />
    </Notice>
  );
}
