import { useTranslations } from "next-intl";
import { Faces } from "@/components/ui/avatar";
import { Icon } from "@/components/ui/icon";
import type { Activity } from "@/lib/core/activity";
import { namesOf } from "./presenters";

export function SignsOfLife({ activity: { questions, people } }: { activity: Activity }) {
  const t = useTranslations("talk");
  if (!questions && !people.length) return null;
  return (
    <span className="labelled">
      {people.length ? (
        <Faces people={people} label={t("askedBy", { names: namesOf(people) })} />
      ) : (
        <Icon name="comment" />
      )}
      {questions > 0 && t("questionCount", { count: questions })}
    </span>
  );
}
