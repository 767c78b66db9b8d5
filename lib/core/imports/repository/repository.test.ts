import { expect, test } from "vitest";
import { readLogs } from "../read";
import { brief, fileOf } from "../testing/read";

const table = (...rows) => ["|Date|Presenter|Paper|", "|-|-|-|", ...rows].join("\n");
const readAll = async (files) =>
  (await readLogs(Object.entries(files).map(([name, text]) => fileOf(name, text)))).draft;

const REPOSITORIES = {
  "a README and a site's schedule word one talk differently": [
    {
      "lab/README.md": table("|2024-03-04|Ada Okoro|Tidal forcing under ice|"),
      "lab/site/schedule.md": table("|2024-03-04|Ada|Tides|", "|2024-03-11|Bo Li|Salt fingers|"),
    },
    "2024-03-04 | Ada Okoro | Tidal forcing under ice",
    "2024-03-11 | Bo Li | Salt fingers",
  ],
  "two groups meet on one day": [
    { "lab/ocean.md": table("|2024-03-04|Ada|Tides|"), "lab/ice.md": table("|2024-03-04|Bo|Shelves|") },
    "2024-03-04 | Ada | Tides",
    "2024-03-04 | Bo | Shelves",
  ],
  "a path names someone who presents elsewhere": [
    {
      "lab/log.md": table("|2024-03-04|okoro7|Tides|"),
      "lab/20240415/salt_okoro7.md": "# Salt fingers\nSalt sinks.",
    },
    "2024-03-04 | okoro7 | Tides",
    "2024-04-15 | okoro7 | Salt fingers",
  ],
  "folders of years, months and days": [
    { "lab/2024/03/04/Tidal forcing.pptx": "x", "lab/2023/1120/Salt fingers.pdf": "x" },
    "2024-03-04 |  | Tidal forcing",
    "2023-11-20 |  | Salt fingers",
  ],
  "a deck and the paper beside it": [
    { "lab/2024-03-04/1234.5678.pdf": "x", "lab/2024-03-04/Tidal forcing.pptx": "x" },
    "2024-03-04 |  | Tidal forcing",
  ],
  "a zip is named by the day on which it was saved": [
    {
      "lab-2024-03-04.zip/a.md": "# Tidal forcing\nhttps://arxiv.org/abs/2401.00001",
      "lab-2024-03-04.zip/b.pdf": "x",
    },
    "|  | Tidal forcing",
  ],
  "the tables in a meeting's folder are no logs": [
    {
      "lab/20240304/Tidal forcing.pptx": "x",
      "lab/20240304/papers.csv":
        "Title,Link\nSalt fingers,https://example.org/a\nRogue waves,https://example.org/b",
    },
    "2024-03-04 |  | Tidal forcing",
  ],
  "a table in a write-up lists no presenters": [
    {
      "lab/W3_03_14_24/notes.md":
        "# Tidal forcing\n\n|Name|Description|\n|-|-|\n|Orla|A gauge in the north|\n|Nuno|A gauge in the south|",
      "lab/basics.md":
        "# Basics\n\n|Name|Description|\n|-|-|\n|Theta|All the weights there are|\n|Sigma|The sum of them all|",
    },
    "2024-03-14 |  | Tidal forcing",
  ],
  "members' folders at the top": [
    { "lab/a_okoro/tides.md": "# Tidal forcing\nThe moon pulls.", "lab/r_code/plots.md": "# Plots\nRun it." },
    "| a_okoro | Tidal forcing",
  ],
  "a page and slides that only go with the day's talk": [
    {
      "lab/log.md": table("|2024-03-04|Ada|Tides|"),
      "lab/2024-03-04/index.md": "# Tides\nThe moon pulls.",
      "lab/2024-03-04/slides.md": "The slides can be downloaded here",
      "lab/2024-03-05/AO.pdf": "x",
    },
    "2024-03-04 | Ada | Tides",
  ],
  "one title holds another": [
    {
      "lab/log.md": table("|2024-03-04|Ada|Tides|", "|2024-03-04||Tides under ice|"),
      "lab/2024-03-04/a.md": "# Tides under ice\nPresenter: Bo",
    },
    "2024-03-04 | Ada | Tides",
    "2024-03-04 | Bo | Tides under ice",
  ],
  "write-ups that are named like a site's files": [
    {
      "lab/papers/agents.md": "# Agents at sea\nThey drift.",
      "lab/themes/papers/404.md": "# Tides\nThey rise.",
    },
    "|  | Agents at sea",
    "|  | Tides",
  ],
  "a new year's log with one talk so far": [
    {
      "lab/old.md": table("|2024-03-04|Ada|Tides|"),
      "lab/new.md": "# Our log\n\n## 2025-01-06\nPaper: Salt fingers\nPresenter: Bo",
    },
    "2024-03-04 | Ada | Tides",
    "2025-01-06 | Bo | Salt fingers",
  ],
  "a library's examples": [
    {
      "lab/log.md": table("|2024-03-04|Ada|Tides|"),
      "lab/calendar-4.3.1/examples/events.csv": "Date,Title\n2019-08-28,Long event",
    },
    "2024-03-04 | Ada | Tides",
  ],
};

test.each(Object.entries(REPOSITORIES))("%s", async (_, [files, ...talks]) => {
  expect(brief(await readAll(files))).toEqual(talks);
});

test("a write-up and its translation are one talk, each with its own figure", async () => {
  const { notes } = await readAll({
    "lab/2024-03-04/notes.md": "# Tidal forcing\nPresenter: Ada\n\nThe moon pulls. ![](a.png)",
    "lab/2024-03-04/a.png": "x",
    "lab/2024-03-04/zh/notes.md": "# 潮汐强迫\n\n月亮的引力。 ![](a.png)",
    "lab/2024-03-04/zh/a.png": "x",
  });
  expect(notes).toMatchObject([
    {
      title: "Tidal forcing",
      summary: expect.stringMatching(/moon pulls.*潮汐强迫.*\(\.\/a\.png\)/s),
      attachments: { "a.png": "lab/2024-03-04/a.png", "./a.png": "lab/2024-03-04/zh/a.png" },
    },
  ]);
});

test("a wiki's pages on subjects stay topics", async () => {
  const { notes } = await readAll({
    "wiki/Home.md": "# Our wiki\n- [Tides](Tides)\n- [Waves](Waves)",
    "wiki/Tides.md": "# Tides\nThe moon pulls.",
    "wiki/Waves.md": "# Waves\nThe wind pushes.",
  });
  expect(notes.map(({ kind }) => kind)).toEqual(["topic", "topic", "topic"]);
});

test.each([
  ["has its title", "lab/a.md", "# Tidal forcing"],
  ["lies beside its slides", "lab/first/a.md", "# Summary"],
])("a page that a row does not link is its write-up if it %s", async (_, name, heading) => {
  const { notes } = await readAll({
    "lab/log.md": "|Date|Who|Paper|Slides|\n|-|-|-|-|\n|2024-03-04|Ada|Tidal forcing|[pdf](first/a.pdf)|",
    "lab/first/a.pdf": "x",
    [name]: `${heading}\nThe moon pulls.`,
  });
  expect(notes).toMatchObject([{ title: "Tidal forcing", summary: expect.stringContaining("moon pulls") }]);
});

test("a log with no years is asked about, and the date in a log's name is not", async () => {
  const { warnings } = await readAll({
    "lab/log.md": "|Date|Paper|\n|-|-|\n|March 4|Tides|\n|March 11|Salt fingers|",
    "lab/saved 03-04-05.md": table("|2024-03-04|Ada|Tides|"),
  });
  expect(warnings).toMatchObject([{ file: "lab/log.md", asks: "year" }]);
});

test("a write-up's own day, with no year, holds nothing up", async () => {
  const { notes, warnings } = await readAll({
    "lab/log.md": table("|2024-03-04|Ada|Tidal forcing|"),
    "lab/first/notes.md": "## March 4\nPaper: Tidal forcing\nPresenter: Ada\n\nThe moon pulls.",
  });
  expect(warnings).toEqual([]);
  expect(notes).toMatchObject([{ date: "2024-03-04", summary: expect.stringContaining("moon pulls") }]);
});

test("a page's properties that its row has too are given once", async () => {
  const date = "February 18, 2025 2:00 PM (GMT+1)";
  const { notes } = await readAll({
    "notion/Log.csv": `Name,Date,Presenter,Status,Mood\nTidal forcing,"${date}",Ada,Done,Calm`,
    "notion/Log_all.csv": `Name,Date,Presenter,Mood,Room,Status\nTidal forcing,"${date}",Ada,Calm,B14,Done`,
    "notion/Log/Tidal forcing.md": [
      "# Tidal forcing",
      `Date: ${date}\nPresenter: Ada\nMood: Calm at first\nRoom: B14\nStatus: Done`,
      "The moon pulls.",
      "Status: Done",
    ].join("\n\n"),
  });
  expect(notes.map(({ summary }) => summary.split(/\n+/))).toEqual([
    [
      ...[`**Date**: ${date}`, "**Status**: Done", "**Mood**: Calm", "**Room**: B14"],
      ...["Mood: Calm at first", "The moon pulls.", "Status: Done"],
    ],
  ]);
});
