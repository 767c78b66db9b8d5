import fc from "fast-check";
import { expect, test } from "vitest";
import { correct } from "./corrections";
import { brief, read } from "./testing/read";

const TALKS = [
  ["2024-03-04", "kmori", "Salt fingers"],
  ["2024-03-11", "Wave Rider", "Rogue waves in a tank"],
  ["2024-03-18", "ada", "Eddy fluxes under ice"],
  ["2024-03-25", "Bo Li", "Tides"],
];
const RIGHT = TALKS.map((talk) => talk.join(" | "));
const exampleOf = ([date, presenter, title]) => ({ date, presenters: [presenter], title });
const logOf = (write, top = "") =>
  top + TALKS.map(([date, who, title], index) => write(date, who, title, index)).join("\n");
const AUTHORS = ["Ines Varga", "Theo Marsh", "Kim Holt", "Luz Ruiz"];

const MISLEADING = {
  "columns whose headers mislead": logOf(
    (date, who, title, at) => `${date},${AUTHORS[at]},${who},Notes on the polar seas ${at},${title}`,
    "Date,Speaker,Snacks,Paper,Remarks\n",
  ),
  "one cell that holds everything": logOf(
    (date, who, title, at) => `| ${date} | ${AUTHORS[at]} et al.<br>${title} / ${who} |`,
    "| Date | Paper |\n|-|-|\n",
  ),
  "a theme with a label, and a title with none": logOf(
    (date, who, title, at) =>
      `## ${date}\nTopic: What the sea does, part ${at}\n\nSpeaker: ${who}\n\n${title}\n`,
  ),
  "the paper's own date before the meeting's": logOf(
    (date, who, title, at) => `| 2019-01-0${at + 1} | ${who} | ${title} | ${date} |`,
    "| Date | Speaker | Title | Met |\n|-|-|-|-|\n",
  ),
};

test.each(Object.entries(MISLEADING))("one example mends every entry: %s", async (_, log) => {
  expect(brief(await read(log))).not.toEqual(RIGHT);
  expect(brief(await read(log, "log.txt", { examples: [exampleOf(TALKS[1])] }))).toEqual(RIGHT);
});

test("an example is read as given whichever entry it is, and no word of any entry is lost", async () => {
  const taught = fc.subarray(TALKS, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(MISLEADING)),
    taught,
    async (log, talks) => {
      const draft = await read(log, "log.txt", { examples: talks.map(exampleOf) });
      expect(brief(draft)).toEqual(expect.arrayContaining(talks.map((talk) => talk.join(" | "))));
      const kept = JSON.stringify(
        draft.notes.map(({ presenters, title, summary }) => [presenters, title, summary]),
      );
      const said = [
        ...AUTHORS,
        ...TALKS.flatMap((talk) => talk.slice(1)),
        "polar seas 2",
        "part 3",
        "2019-01-03",
      ];
      for (const words of said.filter((words) => log.includes(words))) expect(kept).toContain(words);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("an example finds a log where nothing was found", async () => {
  const log = "# 2024\n0304 kmori does salt fingers\n0311 ada does rogue waves\n0318 bo does eddy fluxes";
  expect((await read(log)).notes).toMatchObject([{ kind: "topic" }]);
  const examples = [{ date: "0304", presenters: ["kmori"], title: "salt fingers" }];
  expect(brief(await read(log, "log.txt", { examples }))).toEqual([
    "2024-03-04 | kmori | salt fingers",
    "2024-03-11 | ada | rogue waves",
    "2024-03-18 | bo | eddy fluxes",
  ]);
});

test("each field is marked in the lines that it was read from, without their markup", async () => {
  const { notes } = await read(
    "## 4 March 2024\n- **Speaker:** Ada &amp; Bo\n- [Salt *fingers*](https://example.org/a)",
  );
  const marked = notes[0].source.flatMap(({ line, text, marks }) =>
    marks.map(({ field, start, end }) => `${line} ${field} ${text.slice(start, end)}`),
  );
  expect(marked).toEqual([
    "1 date 4 March 2024",
    "2 presenters Ada",
    "2 presenters Bo",
    "3 title Salt fingers",
  ]);
});

test("an entry is split where another is said to start, and words outside the entries can be made one", async () => {
  const log =
    "# Log\nWe also read Slow tides.\n## 2024-03-04\nSpeaker: Ada\nSalt fingers at depth\n\n[Rogue waves](https://example.org/a)\n## 2024-03-11\nSpeaker: Bo\nTides";
  const examples = [{ start: "Rogue" }, { title: "Slow tides" }];
  expect(brief(await read(log, "log.txt", { examples }))).toEqual([
    "|  | Slow tides",
    "2024-03-04 | Ada | Salt fingers at depth",
    "2024-03-04 |  | Rogue waves",
    "2024-03-11 | Bo | Tides",
  ]);
});

test("an example that is not in the log is pointed out, and changes nothing", async () => {
  const draft = await read("- 2024-03-04: Ada Okoro: Salt fingers", "log.txt", {
    examples: [{ title: "Tides" }],
  });
  expect(brief(draft)).toEqual(["2024-03-04 | Ada Okoro | Salt fingers"]);
  expect(draft.warnings).toMatchObject([{ key: "imports.exampleNotFound", values: { text: "Tides" } }]);
});

test("columns and labels give tags, slides and a recording", async () => {
  const table = 'Date,Who,Tags,Slides,Video\n2024-03-04,Ada,"ice, tides",[deck](a.pdf),https://example.org/v';
  const list =
    "## 2024-03-04\nWho: Ada\nKeywords: ice, tides\n[slides](a.pdf)\nRecording: https://example.org/v";
  for (const log of [table, list])
    expect((await read(log)).notes).toMatchObject([
      { tags: ["ice", "tides"], slides: "a.pdf", recording: "https://example.org/v", url: null },
    ]);
});

test.each([
  ["log.csv", "Journal club of the polar group - Spring 2024,,\nDate,Who,Paper\n2024-03-04,Ada,Tides"],
  ["log.csv", "Journal club,Spring 2024,\nDate,Who,Paper\n2024-03-04,Ada,Tides"],
  ["log.md", "| Reading group: 2024 | | |\n|-|-|-|\n| Date | Who | Paper |\n| 2024-03-04 | Ada | Tides |"],
])("a title row makes no topic page (%#)", async (name, text) => {
  expect((await read(text, name)).notes).toMatchObject([{ kind: "talk" }]);
});

test("what is typed over stays in the write-up, and a correction stays with its entry as the log grows", async () => {
  const row = "2024-03-04,Ada,Tides (bring tea)";
  const [{ key }] = correct(await read(`Date,Who,Paper\n${row}`), {});
  const grown = await read(`Date,Who,Paper\n2024-03-11,Cy,Waves\n${row}`);
  expect(correct(grown, { [key]: { title: "Tides", presenters: ["Ada Okoro"] } })).toMatchObject([
    { title: "Waves", summary: "" },
    { title: "Tides", presenters: ["Ada Okoro"], summary: "Tides (bring tea)" },
  ]);
});

test("a row with no date in the column that was shown, but one in another, does not take that of the row above", async () => {
  const text = "Date,Held,Presenter,Paper\n2025-01-06,2025-01-08,Ada,Tides\n2025-01-13,,Bo,Salt fingers";
  const { notes, warnings } = await read(text, "log.csv", { examples: [{ date: "2025-01-08" }] });
  expect(notes).toMatchObject([{ date: "2025-01-08" }, { date: null, summary: "**Date**: 2025-01-13" }]);
  expect(warnings).toMatchObject([{ line: 3, key: "imports.noDate" }]);
});
