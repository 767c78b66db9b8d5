import { CheckboxGroup } from "@/components/ui/fields";

interface PeopleFieldProps {
  name: string;
  label: string;
  hint?: string;
  people: { id: string; name: string; left: boolean; hint?: string }[];
  chosen: string[];
}

/** Those who are chosen come first, so that saving keeps their order. */
export function PeopleField({ people, ...field }: PeopleFieldProps) {
  const first = field.chosen.flatMap((id) => people.find((person) => person.id === id) ?? []);
  const others = people.filter(({ id, left }) => !left && !field.chosen.includes(id));
  return (
    <CheckboxGroup
      {...field}
      choices={[...first, ...others].map(({ id, name, hint }) => ({ value: id, label: name, hint }))}
    />
  );
}
