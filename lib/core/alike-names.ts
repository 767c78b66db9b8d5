import { COMMON_FORM } from "./search/characters";
import { fold } from "./text";

const lettersOf = (name: string) =>
  fold(name)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[^]/g, (unit) => String.fromCharCode(COMMON_FORM[unit.charCodeAt(0)] ?? 0));

/** Finds whom a name may mean: with the family name at the other end, or in other forms of its characters. */
export function alikeAmong<Person extends { name: string; aliases: string[] }>(people: Person[]) {
  const spellings = people.map((person) => ({
    person,
    all: [person.name, ...person.aliases].map(lettersOf),
  }));
  return (name: string) => {
    const letters = lettersOf(name);
    const isRotation = (other: string) =>
      other.length === letters.length && (other + other).includes(letters);
    return spellings.filter(({ all }) => letters && all.some(isRotation)).map(({ person }) => person);
  };
}
