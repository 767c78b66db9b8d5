import { clsx } from "clsx";
import type { CSSProperties } from "react";
import { initialsOf } from "@/lib/core/initials";

export interface Named {
  id: string;
  name: string;
}

const hueOf = (name: string) => [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 359, 7);

/** It stands beside the name, so it says nothing itself. `Portraits` covers it with the person's picture. */
export function Avatar({ person: { id, name }, className }: { person: Named; className?: string }) {
  return (
    <i
      data-person={id}
      data-initials={initialsOf(name)}
      aria-hidden
      className={clsx("avatar", className)}
      style={{ "--hue": hueOf(name) } as CSSProperties}
    />
  );
}

const MOST_FACES = 5;

/** A few people, overlapping. */
export function Faces({ people, label }: { people: Named[]; label?: string }) {
  return (
    <span role={label && "img"} aria-label={label} title={label} className="faces">
      {people.slice(0, MOST_FACES).map((person) => (
        <Avatar key={person.id} person={person} />
      ))}
    </span>
  );
}
