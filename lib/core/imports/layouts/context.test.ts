import { expect, test } from "vitest";
import { brief, read, testLayouts } from "../testing/read";

const table = "\n\n|Date|Who|Paper|\n|-|-|-|\n|Nov 7|Ada|Tides|";
const withIntro = (sentence) => `# Tide club\n\nWelcome.\n\nBring tea.\n\n${sentence}${table}`;

test.each([
  [`# Tides (WiSe 22/23)${table}`, "2022"],
  [`# Tides, Fall '19${table}`, "2019"],
  [`# 21년 가을 스터디${table}`, "2021"],
  [withIntro("These are our talks in autumn 2017."), "2017"],
  [withIntro("2021년 2학기에 읽은 논문입니다."), "2021"],
])("a term gives the year (%#)", async (log, year) => {
  expect(brief(await read(log))).toEqual([`${year}-11-07 | Ada | Tides`]);
});

test.each([
  "We have met since autumn 2017.",
  "See [autumn 2017](old.md) too.",
  "We met in spring 2015 and in autumn 2019.",
  "We follow a book of 2017.",
])("the year is asked for despite: %s", async (sentence) => {
  expect((await read(withIntro(sentence))).warnings).toMatchObject([{ asks: "year" }]);
});

test.each([
  "Ada Okoro <small>Northgate</small>",
  "Ada Okoro<sub>Northgate</sub>",
  '<a href="https://example.org">Ada Okoro</a> <span class="affiliation">Northgate</span>',
  "Ada Okoro, Northgate University",
])("an affiliation leaves the name and stays in the write-up: %s", async (cell) => {
  const rows = [
    ["Date", "Speaker", "Title"],
    ["2024-03-25", cell, "Tides"],
  ];
  const markdown = rows.map((row) => `|${row.join("|")}|`).join("\n");
  const html = `<table>${rows.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table>`;
  for (const log of [markdown, html]) {
    expect((await read(log)).notes).toMatchObject([
      { presenters: ["Ada Okoro"], summary: expect.stringContaining("Northgate") },
    ]);
  }
});

testLayouts({
  "cells with only a day, under a month's heading": [
    "# 2019\n### September\n|Day|Who|Paper|\n|-|-|-|\n|9|Ada|Tides|\n|Mon 16th|Bo|Waves|",
    "2019-09-09 | Ada | Tides",
    "2019-09-16 | Bo | Waves",
  ],
  "dates in brackets": [
    "[18/03/2021] **Talk** by Ada Okoro (Northgate): Tidal forcing\n[25/03/2021] Notes on slow waves [slides](waves.pdf)",
    "2021-03-18 | Ada Okoro | Tidal forcing",
    "2021-03-25 |  | Notes on slow waves",
  ],
  "a coined title that links to its session's page": [
    "# 2021\n- [March 4th: Zorvane](2021-03-04.md)\n- [March 11th: Quillix](2021-03-11.md)",
    "2021-03-04 |  | Zorvane",
    "2021-03-11 |  | Quillix",
  ],
  "a link to the event's page names nobody": [
    "## 2021-03-04\n* Meetup Page: https://example.org/e\n* Ada Okoro: Tidal forcing",
    "2021-03-04 | Ada Okoro | Tidal forcing",
  ],
  "a day that was struck out and corrected": [
    "|Date|Who|Paper|\n|-|-|-|\n|2021/03/~~04~~11|Ada|Tides|",
    "2021-03-11 | Ada | Tides",
  ],
  "an empty link holds no talk": [
    '<table><tr><td>Date</td><td>Who</td><td>Paper</td></tr><tr><td>2021-03-04</td><td>Ada</td><td>Tides</td></tr><tr><td>2021-03-11</td><td></td><td><a href="https://example.org/a"> </a></td></tr></table>',
    "2021-03-04 | Ada | Tides",
  ],
  "the year of one of several days that the page names": [
    `报名截止：2021-03-01

开始于 2021-03-15

- 3 月 15 号
  - 主题：潮汐预测
  - 主讲人：岑以舟
- 3 月 22 号
  - 主题：波浪模型
  - 主讲人：燕南乔

> 「海洋动力共学」，欢迎参加。`,
    "2021-03-15 | 岑以舟 | 潮汐预测",
    "2021-03-22 | 燕南乔 | 波浪模型",
  ],
  "a meeting's number in the heading, and its topic below": [
    `# 海洋研 vol.4 まとめ

- 開催日: 2021/03/15
- 発表者: 真柴
- テーマ: 潮汐の予測`,
    "2021-03-15 | 真柴 | 潮汐の予測",
  ],
  "a link of one word does not displace the topic": [
    `# 海洋研 vol.5 まとめ

## 無断欠席

- [kmori](https://example.org/kmori)

## 概要

- 開催日: 2021/03/22
- 発表者: 真柴
- テーマ: 波浪モデル`,
    "2021-03-22 | 真柴 | 波浪モデル",
  ],
  "an inverted author, and a label after a sentence": [
    `# Spring 2021
March 15: Varga, Ilona. "Salt fingers at depth", chapter 3.

March 22: Ada Okoro (Northgate). Research seminar. Tentative topic: Rogue waves`,
    "> 2021-03-15 |  | Salt fingers at depth",
    "2021-03-22 | Ada Okoro | Rogue waves",
  ],
});

test("the day on which a page was posted gives its meetings no year", async () => {
  expect((await read(`---\ntitle: Tide club\ndate: 2019-05-01\n---${table}`)).warnings).toMatchObject([
    { asks: "year" },
  ]);
});
