// Names and addresses as people paste them: from a mail's To line, a spreadsheet, or typed one to a line.

export interface Listed {
  name: string;
  email: string | null;
}

const ADDRESS = /(?<![\w.+'-])[\w.+'-]+@[\w.-]*\w/g;
const HEADER = /^["\s]*(?:(?:full )?name|e-?mail(?: address)?|姓名|名前|氏名|이름|성명)["\s]*(?:[\t,;]|$)/i;
const AROUND = /^(?:[\s<>()"“”,;:、*•-]|\d+[.)]\s|mailto:)+|(?:[\s<("“”,;:、]|mailto:){1,20}$/g;

const nameIn = (text: string) =>
  text
    .split("\t")
    .map((cell) => cell.replace(AROUND, "").replace(/\s+/g, " "))
    .filter((cell) => /\p{L}/u.test(cell))
    .join(" ");

function peopleOn(line: string): Listed[] {
  const addresses = line.match(ADDRESS) ?? [];
  const names = line.split(ADDRESS).map(nameIn);
  if (!addresses.length) return names.filter(Boolean).map((name) => ({ name, email: null }));
  return addresses.map((address, index) => {
    const name = names[index] || (addresses.length === 1 && names[1]);
    return { name: name || address.slice(0, address.indexOf("@")), email: address.toLowerCase() };
  });
}

/** Each person once. Someone with only an address is named after it. */
export function readPeople(text: string) {
  const lines = text
    .normalize("NFKC")
    .split(/\r\n?|\n/)
    .filter((line) => line.trim());
  const people = lines.slice(HEADER.test(lines[0] ?? "") ? 1 : 0).flatMap(peopleOn);
  return [...new Map(people.map((person) => [person.email ?? person.name, person])).values()];
}
