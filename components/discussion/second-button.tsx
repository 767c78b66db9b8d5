import { useTranslations } from "next-intl";
import { startTransition, use, useOptimistic } from "react";
import { catchUp } from "@/components/live/channel";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Icon } from "@/components/ui/icon";
import { toast } from "@/components/ui/toast";
import { Place } from "./context";
import type { ShownQuestion } from "./shown";

export function SecondButton({ question }: { question: Pick<ShownQuestion, "id" | "seconds" | "seconded"> }) {
  const t = useTranslations("discussion");
  const { canWrite } = use(Place);
  const [seconded, showSeconded] = useOptimistic(question.seconded);
  const count = question.seconds - Number(question.seconded) + Number(seconded);

  async function toggle() {
    showSeconded(!seconded);
    const { failure } = await call("question.second", { id: question.id, seconded: !seconded });
    if (failure) toast({ failure });
    else await catchUp();
  }

  if (!canWrite) return count > 0 && <span>{t("secondCount", { count })}</span>;
  return (
    <Button look="quiet" aria-pressed={seconded} onClick={() => startTransition(toggle)}>
      <Icon name="up" />
      {t("second")}
      {count > 0 && <span className="font-semibold tabular-nums"> {count}</span>}
    </Button>
  );
}
