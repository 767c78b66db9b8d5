// Talks in paragraphs and sections, with few labels.
import { testLayouts } from "../testing/read";

testLayouts({
  "flat labelled paragraphs": [
    `Title: Tidal forcing\nSpeaker: Ada\nDate: 2022-03-03\n\nTitle: Ice shelves\nSpeaker: Bo\nDate: 2022-03-10\nAbstract: They melt.`,
    "2022-03-03 | Ada | Tidal forcing",
    "2022-03-10 | Bo | Ice shelves",
  ],
  "labels on one line": [
    `时间：2020.10.12 分享人：岑以舟 论文：图上的对比学习\n时间：2020.10.19 分享人：蓝思勉 论文：《扩散模型综述》`,
    "2020-10-12 | 岑以舟 | 图上的对比学习",
    "2020-10-19 | 蓝思勉 | 扩散模型综述",
  ],
  "lines ended by line breaks": [
    `04/29/2014<br>\nVarga TJ, Fu F, Okoro M et al. (2013) Harmful variants in barley. Plant Cell 12: 1-9<br>\nDiscussion Leader: Ada Eule-Moretti<br>\n<br>\n04/22/2014<br>\n[Seed banks](https://example.org/a)<br>\nDiscussion Leader: Bo<br>`,
    "2014-04-29 | Ada Eule-Moretti | Harmful variants in barley",
    "2014-04-22 | Bo | Seed banks",
  ],
  "the name and the title on lines of their own": [
    `**March 3, 2022**\n\nAda Okoro (Northgate University)\n\n*Tidal forcing of ice shelves*\n\n**March 10, 2022**\n\n[Salt fingers](https://example.org/a)\n\nBo Lindqvist`,
    "2022-03-03 | Ada Okoro | Tidal forcing of ice shelves",
    "2022-03-10 | Bo Lindqvist | Salt fingers",
  ],
  "remarks and other links before the paper": [
    `02/14/2014 - 2:30 pm - Note special time\nJoint with the [Varga](https://example.org/v) and [Marsh](https://example.org/m) labs
Okoro A, Fu F (1973) [Gene flow along a river bank](https://example.org/a). Genetics 74: 175-195.\nLead by Bo\n
02/21/2014\nMarsh T, Li H, Fu F, Varga I (2011) [Seed banks](https://example.org/b)\nDiscussion leader: Cy`,
    "2014-02-14 | Bo | Gene flow along a river bank",
    "2014-02-21 | Cy | Seed banks",
  ],
  "the date in the presenter's line": [
    `## Tidal forcing\nPresented by Ada Okoro on March 3, 2021\n\n## Salt fingers\nPresenter: Bo (2021-03-10)`,
    "2021-03-03 | Ada Okoro | Tidal forcing",
    "2021-03-10 | Bo | Salt fingers",
  ],
  "the date and the name under the title": [
    `### Tidal forcing\n2021-03-03, Ada Okoro\n\n### [Salt fingers](https://example.org/a)\n2021-03-10, Bo Li`,
    "2021-03-03 | Ada Okoro | Tidal forcing",
    "2021-03-10 | Bo Li | Salt fingers",
  ],
  "a log of one line": [
    `# Our talks\n\n**19 Feb 2021** [Tidal forcing](https://example.org/a) [![Open](https://example.org/b.svg)](https://example.org/c)`,
    "2021-02-19 |  | Tidal forcing",
  ],
  "escaped bullets, spaces as entities, and links after the name": [
    `**2019.5.6**\n\n\\- 潮汐模型 -- 岑以舟 [[文档]](/a.pdf)<br>\n\\- 盐指现象 -- 燕南乔\n\n20190513&emsp;[Rust中的borrow与drop()](https://example.org/a)`,
    "2019-05-06 | 岑以舟 | 潮汐模型",
    "2019-05-06 | 燕南乔 | 盐指现象",
    "2019-05-13 |  | Rust中的borrow与drop()",
  ],
  "folded sections": [
    `<details><summary><b>2021-03-01</b>: Tides under ice</summary>
Presenter: Ada
</details>
<details>
<summary>2021-03-08 - Bo Li - Salt fingers at depth</summary>
They sink.
</details>`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
  ],
  "who and what as questions": [
    `## Session 1
**When?** 1 March 2021
**Who?** Ada Okoro
**What?** Tides under ice
## Session 2
**When?** 8 March 2021
**Who?** Bo Li
**What?** Salt fingers`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
  ],
  "a date on one line and the title above it, in flat text": [
    `Tides under the polar ice
Ada Okoro, Northgate University
Monday, March 1, 2021

Salt fingers at great depth
Bo Li, Southbank Institute
Monday, March 8, 2021

Rogue waves in the night
Cy Moretti
Monday, March 15, 2021`,
    "2021-03-01 | Ada Okoro | Tides under the polar ice",
    "2021-03-08 | Bo Li | Salt fingers at great depth",
    "2021-03-15 | Cy Moretti | Rogue waves in the night",
  ],
  "a schedule for the term under one heading, with no presenter's label": [
    `# Reading group 2021
**Week 1 (March 1)**: Tides

Reading: Varga, I. (2019). Tides under ice. Tide Letters.

Discussion lead: Ada

**Week 2 (March 8)**: Mixing

Reading: [Salt fingers](https://example.org/a)

Facilitators: Bo and Cy`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo, Cy | Salt fingers",
  ],
  "speakers who are counted above their labels": [
    `## 2022-09-20\nSpeaker A.\nTitle: Salt fingers\nPresenter: Ada Okoro\n\nSpeaker B.\nTitle: Rogue waves\nPresenter: Bo Li`,
    "2022-09-20 | Ada Okoro | Salt fingers",
    "2022-09-20 | Bo Li | Rogue waves",
  ],
  "names under one label, each with its topic": [
    `# 22.03.07 모임\nJiwoo Han edited this page Mar 8, 2022 · 1 revision\n## 발표자\n- 지우\n  - 조석 예측의 기초\n- 세린\n  - 파랑의 비선형성\n## 공지\n- 없음`,
    "> 2022-03-07 | 지우 | 조석 예측의 기초",
    "> 2022-03-07 | 세린 | 파랑의 비선형성",
  ],
  "cards of HTML in Markdown": [
    `# Seminars
<div class="card">
  <div>
    <span>Seminar</span>
    <span>March 2, 2021</span>
  </div>
  <h3>
    Salt fingers at depth
  </h3>
  <p>
    <strong>Speaker:</strong>
    Ada Okoro
  </p>
</div>
<div class="card">
  <div>
    <span>Seminar</span>
    <span>March 9, 2021</span>
  </div>
  <h3>
    Rogue waves
  </h3>
  <p>
    <strong>Speaker:</strong>
    Bo Li
  </p>
</div>`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "the next meeting with labels, above a bare list": [
    `## Next meeting
Date: 2021-03-16
Paper: Eddy fluxes
Presenter: Cy Moretti
## Earlier
- 2021-03-09: Bo Li: Rogue waves
- 2021-03-02: Ada Okoro: Salt fingers`,
    "2021-03-16 | Cy Moretti | Eddy fluxes",
    "2021-03-09 | Bo Li | Rogue waves",
    "2021-03-02 | Ada Okoro | Salt fingers",
  ],
  "a row of particulars under each title": [
    `## Salt fingers at depth
We follow the water for a year.

| Speaker | Affiliation | Venue | Date |
|-|-|-|-|
| Ada Okoro | Bergen | Zoom | 2021-03-02 |
## Rogue waves
We follow the water for a year.

| Speaker | Affiliation | Venue | Date |
|-|-|-|-|
| Bo Li | Bergen | Zoom | 2021-03-09 |
`,
    "> 2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "a portrait beside each talk": [
    `# 2021-03-02
<table><tr><td><img src="a.png"></td><td>Ada Okoro<br><i>Salt fingers at depth</i></td></tr></table>
# 2021-03-09
<table><tr><td><img src="a.png"></td><td>Bo Li<br><i>Eddies under the sea ice</i></td></tr></table>
`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Eddies under the sea ice",
  ],
  "folded abstracts between the talks of one day": [
    `## 2021-03-02
- **Ada Okoro:** Salt fingers
  <details>
    <summary>Abstract</summary>
    Layers form.
  </details>
- **Bo Li:** Rogue waves
  <details>
    <summary>Abstract</summary>
    Layers form.
  </details>
`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-02 | Bo Li | Rogue waves",
  ],
  "an upcoming meeting of which nothing is known": [
    `---
date: 2021-03-02
---
### Upcoming events
Topic: TBA
Speaker: TBA
Date: TBA
### Past events
Topic: Salt fingers
Speaker: Ada Okoro
Date: 2021-03-02`,
    "2021-03-02 | Ada Okoro | Salt fingers",
  ],
});
