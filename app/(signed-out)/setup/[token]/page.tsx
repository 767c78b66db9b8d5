import { getTranslations } from "next-intl/server";
import { SetUpForm } from "@/components/access/set-up-form";
import { Notice } from "@/components/ui/page";
import { isSetUpToken } from "@/lib/server/lab/set-up";
import { titled, type RouteProps } from "@/lib/web/page";
import { currentRuntime } from "@/lib/web/runtime";

export const generateMetadata = titled("access.setUpTitle");

export default async function SetUpPage({ params }: RouteProps<"token">) {
  const t = await getTranslations("access");
  const { token } = await params;
  if (!(await isSetUpToken(currentRuntime(), token)))
    return <Notice title={t("linkBroken")} text={t("setUpLinkInvalid")} />;
  return (
    <Notice title={t("setUpTitle")} text={t("setUpText")}>
      <SetUpForm token={token} />
    </Notice>
  );
}
