import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { LoginForm } from "@/components/access/login-form";
import { ProviderButtons } from "@/components/access/provider-buttons";
import { SignInRefusal } from "@/components/access/sign-in-refusal";
import { ForgotLink } from "@/components/notices/forgot-link";
import { Notice } from "@/components/ui/page";
import { localPath } from "@/lib/core/paths";
import { setUpToken } from "@/lib/server/lab/set-up";
import { canMail } from "@/lib/server/notices/notify";
import { currentCaller, readQuery, titled, type RouteProps } from "@/lib/web/page";
import { providerChoices } from "@/lib/web/providers";
import { currentRuntime } from "@/lib/web/runtime";

export const generateMetadata = titled("access.signIn");

export default async function LoginPage({ searchParams }: RouteProps) {
  const t = await getTranslations("access");
  const { callbackUrl, error } = await readQuery(searchParams);
  const destination = localPath(callbackUrl);
  if (await currentCaller()) redirect(destination);
  if (await setUpToken(currentRuntime())) return <Notice title={t("notSetUp")} text={t("notSetUpText")} />;
  return (
    <Notice title={t("signInTitle")}>
      {error && <SignInRefusal code={error} />}
      <ProviderButtons providers={providerChoices(currentRuntime().settings)} destination={destination} />
      <LoginForm destination={destination} />
      <p className="mt-6 text-sm text-faint">
        {canMail({ runtime: currentRuntime() }) ? <ForgotLink /> : t("forgotHint")}
      </p>
    </Notice>
  );
}
