import { getTranslations } from "next-intl/server";
import { AskToJoin } from "@/components/access/ask-to-join";
import { JoinForm } from "@/components/access/join-form";
import { ProviderButtons } from "@/components/access/provider-buttons";
import { ButtonLink } from "@/components/ui/button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Notice } from "@/components/ui/page";
import { isAppError } from "@/lib/core/errors";
import { inspectJoinLink } from "@/lib/server/access/join-link";
import { inspectLink } from "@/lib/server/access/links";
import { titled, type RouteProps } from "@/lib/web/page";
import { providerChoices } from "@/lib/web/providers";
import { currentRuntime } from "@/lib/web/runtime";

export const generateMetadata = titled("access.setPassword");

function unlessRefused(error: unknown) {
  if (!isAppError(error)) throw error;
}

export default async function JoinPage({ params }: RouteProps<"token">) {
  const t = await getTranslations("access");
  const { token } = await params;
  const labLink = await inspectJoinLink(currentRuntime(), { token }).catch(unlessRefused);
  if (labLink) {
    return (
      <Notice
        title={t("joinTitle", { labName: labLink.labName })}
        text={(await getTranslations("joining"))("askLead")}
      >
        <ClientMessages of={["access", "joining"]}>
          <AskToJoin token={token} people={labLink.people} />
        </ClientMessages>
      </Notice>
    );
  }
  const link = await inspectLink(currentRuntime(), { token }).catch(unlessRefused);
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
