"use client";

import { useTranslations } from "next-intl";
import { BaseForm, Submit } from "@/components/ui/form";
import { signInThrough } from "./auth-requests";

interface Props {
  providers: { id: string; name: string }[];
  destination: string;
}

/** Goes above a password form. */
export function ProviderButtons({ providers, destination }: Props) {
  const t = useTranslations("access");
  if (!providers.length) return null;

  return (
    <div className="mb-4 grid gap-2">
      {providers.map(({ id, name }) => (
        <BaseForm key={id} send={() => signInThrough(id, destination)}>
          <Submit look="plain">{t("continueWith", { provider: name })}</Submit>
        </BaseForm>
      ))}
      <p className="mt-2 text-center text-sm text-faint">{t("orWithPassword")}</p>
    </div>
  );
}
