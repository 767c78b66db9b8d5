import { Avatar, Faces, type Named } from "@/components/ui/avatar";
import { Link } from "@/components/ui/link";
import { paths } from "@/lib/core/paths";

export const namesOf = (people: Named[]) => people.map(({ name }) => name).join(", ");

export function PresenterLinks({ people }: { people: Named[] }) {
  return people.map((person) => (
    <Link
      key={person.id}
      href={paths.person(person.id)}
      className="labelled font-medium text-ink hover:underline"
    >
      <Avatar person={person} />
      {person.name}
    </Link>
  ));
}

/** For a row that is one link. */
export function Presenters({ people }: { people: Named[] }) {
  return (
    people.length > 0 && (
      <span className="labelled text-soft">
        <Faces people={people} />
        {namesOf(people)}
      </span>
    )
  );
}
