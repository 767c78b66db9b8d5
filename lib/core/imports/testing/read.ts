import { expect, test } from "vitest";
import { readLogs } from "../read";

export function fileOf(name, content) {
  const bytes = Buffer.from(content);
  return { name, size: bytes.length, read: async () => bytes };
}

export const read = async (text, name = "log.txt", answers = {}) =>
  (await readLogs([fileOf(name, text)], answers)).draft;

/** Without the page that keeps what a log says outside its entries. */
export const entriesOf = (notes) => notes.filter(({ kind }) => kind !== "topic" || notes.length === 1);

/** Each entry as `date | presenters | title`. */
export const brief = ({ notes }) =>
  entriesOf(notes).map(({ date, presenters, title }) =>
    `${date ?? ""} | ${presenters.join(", ")} | ${title ?? ""}`.trim(),
  );

/** A talk that opens with "> " is also given as an example. Its date as written may follow in angle brackets. */
function examplesAmong(talks) {
  return talks.flatMap((talk) => {
    const [, presenters, title, date] = /^> .*?\| (.*?) ?\|(.*?)(?: <(.*)>)?$/.exec(talk) ?? [];
    if (presenters === undefined) return [];
    return { date, presenters: presenters.split(", ").filter(Boolean), title: title.trim() || null };
  });
}

/** Each case is a way that groups write logs: the text, then its talks in `brief`. */
export function testLayouts(cases) {
  test.each(Object.entries<string[]>(cases))("%s", async (name, [text, ...talks]) => {
    const draft = await read(text, name.startsWith("YAML") ? "log.yml" : "log.txt", {
      examples: examplesAmong(talks),
    });
    expect(brief(draft)).toEqual(talks.map((talk) => talk.replace(/^> | <.*>$/g, "")));
  });
}
