// Columns, by their headers and by what they hold.
import { expect, test } from "vitest";
import { read, testLayouts } from "../testing/read";

testLayouts({
  "a presenter named in a column about something else": [
    `| Date | Paper | Setting |\n|-|-|-|
| 2024-03-05 | Salt fingers in the tropics | Discussion led by [Ada Okoro](https://example.org/ada) |
| 2024-03-12 | Eddies under sea ice | Speaker: Bo Lindqvist |
| 2024-03-19 | Mixing over rough ground | Open floor |`,
    "2024-03-05 | Ada Okoro | Salt fingers in the tropics",
    "2024-03-12 | Bo Lindqvist | Eddies under sea ice",
    "2024-03-19 |  | Mixing over rough ground",
  ],
  "topics that are acronyms": [
    `Date,Paper,Topic\n2024-01-09,Ranking with few clicks,IR\n2024-01-16,Queries that drift,DB`,
    "2024-01-09 |  | Ranking with few clicks",
    "2024-01-16 |  | Queries that drift",
  ],
  "a table whose headers are unknown": [
    `| Quando | Chi | Cosa |\n|-|-|-|
| 2024-03-05 | Ada Okoro | Sparse attention for long documents |
| 2024-03-12 | Bo Lindqvist | Why does warm-up help? |`,
    "2024-03-05 | Ada Okoro | Sparse attention for long documents",
    "2024-03-12 | Bo Lindqvist | Why does warm-up help?",
  ],
  "two pairs of columns": [
    `Date,Speaker 1,Paper 1,Speaker 2,Paper 2\n2024-01-09,Ada,Tidal forcing,Bo,Ice shelves\n2024-01-16,Cy,Eddy fluxes,,`,
    "2024-01-09 | Ada | Tidal forcing",
    "2024-01-09 | Bo | Ice shelves",
    "2024-01-16 | Cy | Eddy fluxes",
  ],
  "a topic beside the paper, clock times, degrees and counts": [
    `| Week | Date | Topic | Reading | Lead |\n|-|-|-|-|-|
| 1 | 06/26/2020 11 -- 11:45am | Caches | [Evicting with hindsight](https://example.org/a) | Ada Okoro, PhD |
| 2 | 07/03/2020 | Holiday | | |
| 3 | 07/10/2020 | Queueing theory | . | ?Bo (2/1) |`,
    "2020-06-26 | Ada Okoro | Evicting with hindsight",
    "2020-07-10 | Bo | Queueing theory",
  ],
  "a record written as a table of two columns": [
    `# Tidal forcing\n\n| 項目 | 内容 |\n|-|-|\n| 日時 | 2024年2月1日 |\n| 発表者 | 真柴 湊 |\n| 場所 | 301 |\n\n潮汐の話。`,
    "2024-02-01 | 真柴 湊 | Tidal forcing",
  ],
  "a column for each slot": [
    `| 발표일 | 1 | 2 |\n|-|-|-|\n| 2021.01.04 | 서하람: Tidal forcing | 채율: Salt fingers |\n| 2021.01.11 | 탁윤슬: Rogue waves | |`,
    "> 2021-01-04 | 서하람 | Tidal forcing",
    "> 2021-01-04 | 채율 | Salt fingers",
    "2021-01-11 | 탁윤슬 | Rogue waves",
  ],
  "a schedule whose talks are written up again below": [
    `|Date|Who|Paper|\n|-|-|-|\n|2024-03-04|Ada|Tidal forcing|\n|2024-03-11|Bo|TBD|\n
## 2024-03-04 Journal club\n[Tidal forcing](https://example.org/a)\n## 2024-03-11\nPresenter: Bo\nPaper: Salt fingers`,
    "2024-03-04 | Ada | Tidal forcing",
    "2024-03-11 | Bo | Salt fingers",
  ],
  "the presenter in the paper's column": [
    `| Date | Paper |\n|-|-|\n| 2021-01-05 | [Tidal forcing](https://example.org/a) (Ada Okoro) |\n| 2021-01-12 | Cy Li: Rogue waves |`,
    "2021-01-05 | Ada Okoro | Tidal forcing",
    "2021-01-12 | Cy Li | Rogue waves",
  ],
  "a paper's name and the name of its presenter": [
    `|No.|Paper Name|Presenter Name|Presentation Date|Publication Date|
|-|-|-|-|-|
|1|Tides under ice|Ada|2021/03/15|2019/01/02|`,
    "2021-03-15 | Ada | Tides under ice",
  ],
  "a paper column that only links, beside the topic": [
    `|Date|Topic|Speaker|Paper|
|-|-|-|-|
|2021-03-15|Tides under ice|Ada|[arXiv](https://example.org/a)|
|2021-03-22|Salt fingers|Bo|[[1]](https://example.org/b), [[2]](https://example.org/c)|
|2021-03-29|Rogue waves|Cy|[Varga 2019](https://example.org/d)|
|2021-04-05|Eddy fluxes|Di|[📄](https://example.org/e)|
|2021-04-12|Ice shelves|Ed|[2101.00001](https://arxiv.org/abs/2101.00001)|`,
    "2021-03-15 | Ada | Tides under ice",
    "2021-03-22 | Bo | Salt fingers",
    "2021-03-29 | Cy | Rogue waves",
    "2021-04-05 | Di | Eddy fluxes",
    "2021-04-12 | Ed | Ice shelves",
  ],
  "models' names, and readers beside the presenter": [
    `|Model|Date|Paper|Who|
|-|-|-|-|
|TideNet|2021.03.01|Tides under ice|Presenter: Ada <br> close readers: Bo, Cy|
|Swell|2021.03.08|Salt fingers|Di Varga, NOAA/GFDL|`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Di Varga | Salt fingers",
  ],
  "headers in two languages": [
    `|日期 Date|主讲 Speaker|单位 Affiliation|题目 Title|
|-|-|-|-|
|2021/3/1 (周一) 19:00-21:00|岑以舟 Yizhou Cen|北门大学|潮汐模型|
|2021/3/8 (周一) 19:00-21:00|燕南乔 博士生|南岸研究所|盐指现象|
|2021/3/15 (周一) 19:00-21:00|祁望舒 副教授|南岸研究所|海浪预报|`,
    "2021-03-01 | 岑以舟 | 潮汐模型",
    "2021-03-08 | 燕南乔 | 盐指现象",
    "2021-03-15 | 祁望舒 | 海浪预报",
  ],
  "a column of sessions that names papers": [
    `|Date|Session|Host|Guest|
|-|-|-|-|
|2021-03-01|Tides under the ice|Di Varga|Ada Okoro|
|2021-03-08|Salt fingers at depth|Di Varga|Bo Li|`,
    "2021-03-01 | Ada Okoro | Tides under the ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
  ],
  "two presenters, each with a column for the topic": [
    `|Date|Presenter 1|Topic|Presenter 2|Topic|\n|-|-|-|-|-|\n|2020-01-28|Ada|Ice shelves|Bo|Tidal mixing|`,
    "2020-01-28 | Ada | Ice shelves",
    "2020-01-28 | Bo | Tidal mixing",
  ],
  "presenters under the heading for notes": [
    `|날짜|내용|비고|\n|-|-|-|\n|2021-04-01|Salt fingers|한지우|\n|2021-04-08|Rogue waves|오세린 교수님|\n|2021-04-15|Eddy fluxes|남도윤|`,
    "> 2021-04-01 | 한지우 | Salt fingers",
    "2021-04-08 | 오세린 | Rogue waves",
    "2021-04-15 | 남도윤 | Eddy fluxes",
  ],
  "YAML with a name for the paper and one for research": [
    `- date: 2021-03-01\n  paper: Ada\n  research: Ines\n- date: 2021-03-08\n  paper: Ines\n  research: "-"`,
    "> 2021-03-01 | Ada |",
    "> 2021-03-01 | Ines |",
    "2021-03-08 | Ines |",
  ],
  "titles only as links to slides": [
    `| Date | Presenter | Slides |
|-|-|-|
| 2021-03-15 | Ada | [Salt fingers](a.pdf) |
| 2021-03-22 | Bo | [Rogue waves in a tank](b.pdf) |
| 2021-03-29 | Cy | [Tides](c.pdf) |`,
    "2021-03-15 | Ada | Salt fingers",
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-03-29 | Cy | Tides",
  ],
  'papers under "Reference"': [
    `|Date|Host|Reference|
|-|-|-|
|2021-03-15|Ada|Ilona Varga and Jon Marsh, “[Salt fingers](https://example.org/a)”, ICML 2019|`,
    "2021-03-15 | Ada | Salt fingers",
  ],
  "no rule under the header, and blank lines between the rows": [
    `Date | Speaker | Title

2021-03-15 | Rose Hill | Tides

2021-03-22 | kmori | Swell`,
    "2021-03-15 | Rose Hill | Tides",
    "2021-03-22 | kmori | Swell",
  ],
  "a copied rota with rooms and no titles": [
    `Date Room Presenter Files
2021-03-15 Seawall 204 Ada Slides
2021-03-22 TBA Omar/Ingrid`,
    "> 2021-03-15 | Ada |",
    "> 2021-03-22 | Omar, Ingrid | <2021-03-22>",
  ],
  "a copied table with a pair of names and a week off": [
    `Date Presenter Presentation Slides
2021-03-15 Ada and Omar Long-period swell
2021-03-22 - No meeting
2021-03-29 Ingrid Real-world tides for the web`,
    "> 2021-03-15 | Ada, Omar | Long-period swell",
    "2021-03-29 | Ingrid | Real-world tides for the web",
  ],
  "the year of a day that the introduction names": [
    `첫 모임은 21년 3월 15일입니다.

|일시|분량|토론 리드|
|-|-|-|
|3월 15일|조석 예측|한지우|
|3월 22일|파랑 모델|오세린|
|3월 29일|해빙 역학|한지우|`,
    "> 2021-03-15 | 한지우 | 조석 예측",
    "2021-03-22 | 오세린 | 파랑 모델",
    "2021-03-29 | 한지우 | 해빙 역학",
  ],
  "titles in the presenters' own cells": [
    `# 2021
| 日期 | 报告人 | 题目 | 报告人 | 题目 |
|-|-|-|-|-|
| 3月15日 | 岑以舟 | 潮汐预测 | 燕南乔 | 波浪模型 |
| 3月22日 | 祁望舒 | 海冰动力学 | | |

| Date | Presenter 1 | Presenter 2 |
|-|-|-|
| 4/5 | Ada: Salt fingers at depth | Bo: Rogue waves |
| 4/19 | Cy: Eddy fluxes under ice | |

| Date | Speaker |
|-|-|
| 5/17 | Ada Okoro - Ice shelves in winter |
| 5/24 | Bo Li, "Storm surges on reefs" |
| 5/31 | Cy Moretti<br>[Swell on distant reefs](https://example.org/a) |`,
    "2021-03-15 | 岑以舟 | 潮汐预测",
    "2021-03-15 | 燕南乔 | 波浪模型",
    "2021-03-22 | 祁望舒 | 海冰动力学",
    "2021-04-05 | Ada | Salt fingers at depth",
    "> 2021-04-05 | Bo | Rogue waves",
    "2021-04-19 | Cy | Eddy fluxes under ice",
    "2021-05-17 | Ada Okoro | Ice shelves in winter",
    "2021-05-24 | Bo Li | Storm surges on reefs",
    "2021-05-31 | Cy Moretti | Swell on distant reefs",
  ],
  "a guest named in the topic, beside an empty cell": [
    `# 2021
| Date | Topic | Paper | Presenter |
|-|-|-|-|
| Mar 15 | Oceans | [link](https://example.org/a) | Ada |
| Mar 22 | Waves | Rogue waves in a tank | Bo (guest) |
| Mar 29 | Spring break | | |
| Apr 5 | ICML deadline | - | - |
| Apr 12 | Paper bidding | | All |
| Apr 19 | Ice | Ice shelves | Ada + Bo |
| Apr 26 | Guest talk by Kim Holt | Tides | |`,
    "2021-03-15 | Ada | Oceans",
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-04-19 | Ada, Bo | Ice shelves",
    "2021-04-26 | Kim Holt | Tides",
  ],
  "weekly dates with dots, under an empty first header": [
    `## 2021
  | Paper | Published date | Speaker
-- | -- | -- | --
3.15 | Salt fingers at depth | May 2019 | 김민수
3.22 | Rogue waves in a tank | June 2020 | 이지은
4.5 | Eddy fluxes under ice | July 2020 | 박서준`,
    "2021-03-15 | 김민수 | Salt fingers at depth",
    "2021-03-22 | 이지은 | Rogue waves in a tank",
    "2021-04-05 | 박서준 | Eddy fluxes under ice",
  ],
  "a header over a portrait and a name": [
    `| Speaker | | Title | Date |
|-|-|-|-|
| ![](a.png) | Ada Okoro<br>Bergen University | Salt fingers | 2021-03-02 |
| <img src="b.png"> | Bo Li | Rogue waves | 2021-03-09 |`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "years with no header, and one column for time and place": [
    `| | 时间地点 | 报告人 | 题目 |
|-|-|-|-|
| 2021 | 3月2日 204 | 王伟 | 海流观测 |
| | 3月9日 204 | 李娜 | 海冰融化 |`,
    "2021-03-02 | 王伟 | 海流观测",
    "2021-03-09 | 李娜 | 海冰融化",
  ],
  "a column for each meeting, with no labels": [
    `| 2021-03-02 | 2021-03-09 | 2021-03-16 |
|-|-|-|
| Salt fingers at depth | Rogue waves | Eddy fluxes |
| Ada Okoro | Bo Li | Cy Moretti |`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
    "2021-03-16 | Cy Moretti | Eddy fluxes",
  ],
  "titles under a header for materials": [
    `| Date | Materials |
|-|-|
| 2021-03-02 | Salt fingers [[slides](https://example.org/a)] |
| 2021-03-09 | Rogue waves [[slides](https://example.org/b)] |`,
    "> 2021-03-02 |  | Salt fingers <2021-03-02>",
    "2021-03-09 |  | Rogue waves",
  ],
  "titles with no links under a header for material": [
    `| Date | Material |
|-|-|
| 2021-03-02 | Salt fingers at depth |
| 2021-03-09 | Rogue waves |`,
    "> 2021-03-02 |  | Salt fingers at depth <2021-03-02>",
    "> 2021-03-09 |  | Rogue waves <2021-03-09>",
  ],
});

test("a long column of section numbers holds no dates", async () => {
  const rows = [1, 2, 3, 4].flatMap((chapter) =>
    [1, 2, 3, 4].map((part) => `|${chapter}.${part}|Ada|Tides ${chapter}${part}|`),
  );
  const { notes } = await read(["# 2021", "|§|Presenter|Title|", "|-|-|-|", ...rows].join("\n"));
  expect(notes.map(({ kind }) => kind)).toEqual(Array(16).fill("paper"));
});
