import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { useAnswer } from "@/components/ui/use-answer";
import { matchKey } from "@/lib/core/text";

/** Offers the names that hold what follows an @. Enter takes the first. */
export default function MentionPicker({ typed, onPick }: { typed: string; onPick(name: string): void }) {
  const t = useTranslations("discussion");
  const people = useAnswer("person.names", {}).result?.items ?? [];
  const placeIn = (name: string) => matchKey(name).indexOf(matchKey(typed));
  const matches = people
    .filter(({ name, left }) => !left && placeIn(name) >= 0)
    .sort((one, other) => placeIn(one.name) - placeIn(other.name))
    .slice(0, 6);
  return (
    <div role="group" aria-label={t("mention")} className="mentions flex flex-wrap gap-1.5 empty:hidden">
      {matches.map(({ id, name }) => (
        <Button key={id} onClick={() => onPick(name)} className="first:border-accent first:bg-accent-wash">
          @{name}
        </Button>
      ))}
    </div>
  );
}
