import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import type { Look } from "@/components/ui/button";
import { canWrite } from "@/lib/core/policy";
import type { Actor } from "@/lib/platform/operation";

interface SignUpButtonProps extends Look {
  session: { id: string; talks: { presenters: { id: string }[] }[] };
  actor: Actor;
}

export function SignUpButton({ session: { id, talks }, actor, look }: SignUpButtonProps) {
  const t = useTranslations("schedule");
  const isPresenting = talks.some((talk) => talk.presenters.some((person) => person.id === actor.id));
  if (isPresenting || !canWrite(actor)) return null;
  return (
    <ActionButton look={look} action={{ operation: "session.signUp", input: { id } }} done={t("signedUp")}>
      {t("signUp")}
    </ActionButton>
  );
}
