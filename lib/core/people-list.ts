// Names and addresses as people paste them: from a mail's To line, a spreadsheet, or typed one to a line.

export interface Listed {
  name: string;
  email: string | null;
}

/** With accented letters too, so that such an address is refused and not cut down to someone else's. */
const ADDRESS = /(?<![\w\p{sc=Latin}.+'-])[\w\p{sc=Latin}.+'-]+@[\w.-]*\w/gu;
const NAME_HEADING =
  /^(?:(?:(?:full|first|last|given|family|your) |sur)?names?|姓名?|名字?|お?名前|氏名|이름|성명)$/i;
const ADDRESS_HEADING = /^(?:e-?mail(?: address)?|(?:电子)?邮箱|メール(?:アドレス)?|이메일)$/i;
const AROUND = /^(?:[\s<>()"“”,;:、*•|–—-]|\d+[.)]\s|mailto:)+|(?:[\s<("“”,;:、|–—-]|mailto:){1,20}$/g;

const nameIn = (text: string) =>
  text
    .split("\t")
    .map((cell) => cell.replace(AROUND, "").replace(/\s+/g, " "))
    .filter((cell) => /\p{L}/u.test(cell))
    .join(" ");

function peopleOn(line: string): Listed[] {
  const addresses = line.match(ADDRESS) ?? [];
  const names = line.split(ADDRESS).map(nameIn);
  if (!addresses.length)
    return line
      .split(/[;、]/)
      .map(nameIn)
      .filter(Boolean)
      .map((name) => ({ name, email: null }));
  return addresses.map((address, index) => {
    const name = names[index] || (addresses.length === 1 && names[1]);
    return { name: name || "", email: address.toLowerCase() };
  });
}

/** A table with a heading, as its columns of names and its first of addresses. Null if it has no heading. */
function tableRows([heading = "", ...rows]: string[]) {
  const cellsOf = (line: string) =>
    (heading.includes("\t")
      ? line
      : line.replace(/("[^"]*")|[,;]/g, (_, quoted?: string) => quoted ?? "\t")
    ).split("\t");
  const labels = cellsOf(heading).map(nameIn);
  const names = labels.flatMap((label, column) => (NAME_HEADING.test(label) ? column : []));
  const address = labels.findIndex((label) => ADDRESS_HEADING.test(label));
  if (heading.includes("@") || (!names.length && address < 0)) return null;
  if (!names.length) return rows;
  return rows.map((row) => {
    const cells = cellsOf(row);
    // An unquoted comma has shifted its columns.
    if (cells.slice(labels.length).some((cell) => cell.trim())) return row;
    const email = address < 0 ? cells.find((cell) => cell.includes("@")) : cells[address];
    return [...names.map((column) => cells[column]), email].join("\t");
  });
}

/** One person to a line, where a list has them all on one, or each on two. */
function looseRows(lines: string[]) {
  const [first = ""] = lines;
  // One comma may stand in a name.
  if (lines.length === 1 && !first.includes("@") && first.split(",").length > 2) return first.split(",");
  const isBareAddress = (line: string) => line.includes("@") && !nameIn(line.replace(ADDRESS, ""));
  const isInPairs =
    lines.length > 2 && lines.every((line, index) => (index % 2 ? isBareAddress(line) : !line.includes("@")));
  return isInPairs
    ? lines.flatMap((line, index) => (index % 2 ? [] : `${line}\t${lines[index + 1] ?? ""}`))
    : lines;
}

/** Each person once. Someone with only an address is named after it. */
export function readPeople(text: string): Listed[] {
  const lines = text
    .normalize("NFKC")
    .split(/\r\n?|\n/)
    .filter((line) => line.trim());
  const people = (tableRows(lines) ?? looseRows(lines)).flatMap(peopleOn);
  const withName = new Set(people.filter(({ name }) => name).map(({ email }) => email));
  const distinct = people.filter(({ name, email }) => name || !withName.has(email));
  return [...new Map(distinct.map((person) => [`${person.name} ${person.email}`, person])).values()].map(
    ({ name, email }) => ({ name: name || (email?.split("@")[0] ?? ""), email }),
  );
}
