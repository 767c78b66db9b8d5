import { useTranslations } from "next-intl";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import type { RosterEntry } from "@/lib/server/people/directory";
import { describePerson } from "./describe";

export function MergePerson({ id, roster }: { id: string; roster: RosterEntry[] }) {
  const t = useTranslations("people");
  const person = roster.find((entry) => entry.id === id);
  if (!person) return null;
  const { name } = person;
  const others = roster
    .filter((other) => other !== person)
    .map((other) => ({ value: other.id, label: describePerson(t, other) }));
  return (
    <Dialog trigger={t("merge")} title={t("mergeTitle", { name })}>
      <Form operation="person.merge" values={{ id }} done={t("merged")} goTo="/people/{id}">
        <p className="text-sm wrap-anywhere text-soft">{describePerson(t, person)}</p>
        <Select
          name="intoId"
          label={t("mergeInto")}
          hint={t("mergeHint")}
          required
          choices={[{ value: "", label: "" }, ...others]}
        />
        <Actions>
          <Submit look="danger">{t("merge")}</Submit>
        </Actions>
      </Form>
    </Dialog>
  );
}
