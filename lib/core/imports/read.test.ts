import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { IMPORT_LIMITS } from "./limits";
import { readLogs } from "./read";
import { fileOf, read } from "./testing/read";

test("what is not understood stays in the write-up", async () => {
  const row = "2024-03-25;Ada (Northgate);Tidal forcing (ICML 2020);https://example.org/s.pdf;B14;Ran late";
  const { notes } = await read(`Our club\n\nDate;Who;Paper;Slides;Zzz;Notes\n${row}\n;;;;;`, "log.csv");
  for (const text of [
    "Northgate",
    "ICML 2020",
    "**Slides**: https://example.org/s.pdf",
    "**Zzz**: B14",
    "Ran late",
  ]) {
    expect(notes[0].summary).toContain(text);
  }
});

test("what a log says outside its entries is kept on a page of its own", async () => {
  const log = (intro) =>
    `# Tide club\n${intro}\n## 2024\n\n- 2024-03-25: Ada Okoro: Tidal forcing\n- 2024-04-01: no meeting\n`;
  expect((await read(log(""))).notes).toMatchObject([{ kind: "talk" }]);
  expect((await read(`${log("\nWe meet on Mondays.\n")}\n## Rules\n- Bring tea`)).notes).toMatchObject([
    { kind: "talk", summary: "" },
    {
      kind: "topic",
      title: "Tide club",
      summary: "# Tide club\n\nWe meet on Mondays.\n\n## Rules\n- Bring tea",
    },
  ]);
});

test.each([
  [
    "log.csv",
    "Tide club\nWe meet on Mondays.\nDate,Who\n2024-03-25,Ada\n\nAsk Bo for the key.",
    "Tide club\n\nWe meet on Mondays.\n\nAsk Bo for the key.",
  ],
  [
    "log.yml",
    "title: Tide club\nroom: B14\nhelpers:\n  - name: Bo\ntalks:\n  - {date: 2024-03-25, speaker: Ada}",
    "Tide club\n\n**room**: B14\n\n**name**: Bo",
  ],
  [
    "log.md",
    "# Tide club\n|Date|Who|\n|-|-|\n|2024-03-25|Ada|\n|Ask Bo for the key.||",
    "# Tide club\n\nAsk Bo for the key.",
  ],
])("%s keeps what it says around its entries", async (name, text, summary) => {
  expect((await read(text, name)).notes).toMatchObject([
    { kind: "talk", presenters: ["Ada"], summary: "" },
    { kind: "topic", title: "Tide club", summary },
  ]);
});

test.each([
  ["log.csv", "sep=;\n# Exported: today\nTide club;\n;\nDate;Who\nSpring 2024;\n2024-03-25;Ada"],
  ["log.yml", "title: Tide club\ntalks:\n  - {date: 2024-03-25, speaker: Ada}"],
])("bare titles in %s make no page", async (name, text) => {
  expect((await read(text, name)).notes).toMatchObject([{ kind: "talk" }]);
});

test("what a record says of its speaker stays in the write-up", async () => {
  const { notes } = await read(
    "- date: 2024-03-25\n  speaker: {name: Ada, affiliation: Northgate}",
    "log.yml",
  );
  expect(notes).toMatchObject([{ presenters: ["Ada"], summary: "**affiliation**: Northgate" }]);
});

test("an affiliation beside a name in a free line stays in the write-up", async () => {
  const { notes } = await read("2024-03-25 Tides by Ada Okoro (Northgate)\n2024-04-01 Waves, led by Bo Li");
  expect(notes.map(({ summary }) => summary)).toEqual(["Tides by Ada Okoro (Northgate)", ""]);
});

test("the text around a session's table is its introduction", async () => {
  const { notes } = await read("## 2024-03-25\nIn room 4.\n\n|Who|Paper|\n|-|-|\n|Ada|Tidal forcing|");
  expect(notes).toMatchObject([{ title: "Tidal forcing", session: { intro: "In room 4." } }]);
});

test("a talk in an index and on a page of its own is one talk", async () => {
  const index = fileOf("wiki/Home.md", "|Date|Who|Paper|\n|-|-|-|\n|2024-03-25|Ada|Tidal forcing|");
  const page = fileOf("wiki/2024-03-25.md", "# Tidal forcing\nPresenter: Ada\n\nThe tides matter.");
  expect((await readLogs([index, page])).draft.notes).toMatchObject([
    { date: "2024-03-25", summary: "The tides matter." },
  ]);
});

test.each([
  ["a.bib", "@article{a,\n title={Tidal forcing}}"],
  ["paste.txt", "TY  - JOUR\nTI  - Tidal forcing\nER  - \n"],
  ["a.json", '[{"type":"article-journal","title":"Tidal forcing"}]'],
])("the bibliography %s gives papers and no notes", async (name, text) => {
  expect(await read(text, name)).toMatchObject({ notes: [], papers: [{ title: "Tidal forcing" }] });
});

const DEFLATED = 8;

function zipDeclaring(size) {
  const bytes = zipSync({ "log.md": new Uint8Array(300_000).fill(120) }, { level: 0 });
  const directory = Buffer.from(bytes).lastIndexOf("PK\x01\x02");
  const view = new DataView(bytes.buffer);
  view.setUint16(directory + 10, DEFLATED, true);
  view.setUint32(directory + 24, size, true);
  return bytes;
}

test.each([
  ["log.csv", Buffer.from("Date,Who\n2024-03-25,Inés", "latin1"), /line 2: this is not UTF-8/],
  ["log.csv", 'Date,Who\n2024-03-25,Ada\n2024-04-01,"Bo\n', /line 3: a quotation mark/],
  ["log.yml", "- date: 2024-03-25\n  who: [Ada\n- date: x", /line 3: this is not valid YAML/],
  [
    "log.json",
    '[{"date": "2024-03-25"},\n{"date": NaN},\n{"date": "2024-04-01"},\n{}]',
    /line 2: this is not valid JSON/,
  ],
  ["log.pages", "PK", /holds nothing that can be read/],
  ["log.docx", "PK", /damaged/],
  ["log.ics", "BEGIN:VCALENDAR\nBEGIN:VEVENT", /damaged/],
  ["log.xlsx", zipSync({ a: strToU8("a") }), /damaged/],
  ["log.html", "<div>".repeat(6000), /nested/],
  ["log.docx", zipDeclaring(IMPORT_LIMITS.officeBytes + 1), /more than 200 MB/],
  ["log.xlsx", zipDeclaring(IMPORT_LIMITS.officeBytes + 1), /more than 200 MB/],
  ["log.md", Buffer.alloc(IMPORT_LIMITS.textBytes + 1, "a"), /more than 20 MB/],
  ["log.csv", "a,b\n".repeat(IMPORT_LIMITS.rows + 1), /up to 50,000 rows/],
  ["log.md", "---\npaperclub: 2\nkind: topic\n---\n", /newer Paperclub/],
])("%s is refused with the cause (%#)", async (name, content, message) => {
  await expect(readLogs([fileOf(name, content)])).rejects.toThrow(message);
});
