import { useTranslations } from "next-intl";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import type { RosterEntry } from "@/lib/server/people/directory";
import { useDescribePerson } from "./describe";

export function MergePerson({ id, roster }: { id: string; roster: RosterEntry[] }) {
  const describe = useDescribePerson();
  const t = useTranslations("people");
  const person = roster.find((entry) => entry.id === id);
  if (!person) return null;
  const { name } = person;
  const others = roster
    .filter((other) => other !== person)
    .map((other) => ({ value: other.id, label: describe(other) }));
  return (
    <Dialog look="item" trigger={t("merge")} title={t("mergeTitle", { name })}>
      <Form operation="person.merge" values={{ id }} done={t("merged")} goTo="/people/{id}">
        <p className="text-sm wrap-anywhere text-soft">{describe(person)}</p>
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
