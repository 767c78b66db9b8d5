import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { useAnswer } from "@/components/ui/use-answer";
import { matchKey } from "@/lib/core/text";

/** Offers the names that begin with what follows an @. */
export default function MentionPicker({ typed, onPick }: { typed: string; onPick(name: string): void }) {
  const t = useTranslations("discussion");
  const people = useAnswer("person.names", {}).result?.items ?? [];
  const matches = people
    .filter(({ name, left }) => !left && matchKey(name).includes(matchKey(typed)))
    .slice(0, 6);
  return (
    <div role="group" aria-label={t("mention")} className="flex flex-wrap gap-1.5 empty:hidden">
      {matches.map(({ id, name }) => (
        <Button key={id} onClick={() => onPick(name)}>
          @{name}
        </Button>
      ))}
    </div>
  );
}
