import { useTranslations } from "next-intl";
import { useAnswer } from "@/components/ui/use-answer";
import { canWrite } from "@/lib/core/policy";

interface AssigneeSelectProps {
  value: string;
  autoFocus?: boolean;
  onChange(personId: string): void;
}

/** Who is to do a takeaway. The empty value is nobody. */
export function AssigneeSelect({ onChange, ...select }: AssigneeSelectProps) {
  const t = useTranslations("discussion");
  const people = useAnswer("person.names", {}).result?.items ?? [];
  return (
    <select
      {...select}
      aria-label={t("assignee")}
      onChange={({ target }) => onChange(target.value)}
      className="control w-44 sm:text-sm"
    >
      <option value="">{t("noAssignee")}</option>
      {people
        .filter((person) => person.id === select.value || (canWrite(person) && !person.left))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </select>
  );
}
