// Talks as the items of a list.
import { testLayouts } from "../testing/read";

testLayouts({
  "bullets that are not indented under numbered sessions": [
    `1. 2021-03-02: Salt fingers in the tropics (led by Ada)\n- [Paper](https://example.org/a)
2. 2021-03-09: Eddies under the sea ice\n- [Paper](https://example.org/b)`,
    "2021-03-02 | Ada | Salt fingers in the tropics",
    "2021-03-09 |  | Eddies under the sea ice",
  ],
  "bullets in every order": [
    `## Fall 2021
- Sep 7: [Tidal forcing](https://example.org/a) (Ada)
- Sep 14 - Bo Lindqvist - Ice shelves in a warm ocean
- **Sep 21** [Eddy fluxes](https://example.org/b), presented by Cy and Di
- Sep 28: Ada presents "Mixing at the sea floor"
- Oct 5: Fall break
- Oct 12 (Bo): [Salt fingers](https://example.org/c)
- Dec 7: Sea ice: a review - Di Moretti
- Jan 11 | Cy | Rogue waves`,
    "2021-09-07 | Ada | Tidal forcing",
    "2021-09-14 | Bo Lindqvist | Ice shelves in a warm ocean",
    "2021-09-21 | Cy, Di | Eddy fluxes",
    "2021-09-28 | Ada | Mixing at the sea floor",
    "2021-10-12 | Bo | Salt fingers",
    "2021-12-07 | Di Moretti | Sea ice: a review",
    "2022-01-11 | Cy | Rogue waves",
  ],
  "the date at the end of the line": [
    `1. [Tidal forcing](https://example.org/a) - Ada Okoro (2020-02-04)\n2. [Ice shelves](https://example.org/b), Bo, 11 Feb 2020`,
    "2020-02-04 | Ada Okoro | Tidal forcing",
    "2020-02-11 | Bo | Ice shelves",
  ],
  "a term with dates in its heading": [
    `## Spring term (10 Jan 2023 - 30 Mar 2023)\nWe meet in the library.\nBring lunch.\nAll are welcome.\n- Jan 10: Ada Okoro, Tidal forcing of ice\n- Jan 17: Bo Lindqvist, Salt fingers at depth`,
    "2023-01-10 | Ada Okoro | Tidal forcing of ice",
    "2023-01-17 | Bo Lindqvist | Salt fingers at depth",
  ],
  "news beside the schedule": [
    `## News\n- 2023-01-02: Ada Okoro joins the lab\n- 2023-01-03: [We won a prize](https://example.org/a)\n## Talks\n- 2023-01-09: Bo Lindqvist: Salt fingers`,
    "2023-01-09 | Bo Lindqvist | Salt fingers",
  ],
  "links to slides after the name": [
    `* [2020/01/07] Tidal forcing of ice. (Ada Okoro) [[paper]](https://example.org/a) [[slides]](a.pdf)
* [2020/01/14] [Salt Fingers](https://example.org/b) | Bo Li | [slides](b.pdf)\n* [2020/01/21] @cy - Rogue waves`,
    "2020-01-07 | Ada Okoro | Tidal forcing of ice",
    "2020-01-14 | Bo Li | Salt Fingers",
    "2020-01-21 | cy | Rogue waves",
  ],
  "a label straight after the date": [
    `# 2020\n* 2020/01/21 Presenter: Ada. Paper: Tidal forcing.\n* 1/28 Paper: Salt fingers, speaker: Bo\n* Feb 4 Speaker: Cy`,
    "2020-01-21 | Ada | Tidal forcing",
    "2020-01-28 | Bo | Salt fingers",
    "2020-02-04 | Cy |",
  ],
  "sentences and emoji": [
    `### 2019-09-26\nWe read [Salt fingers at great depth](https://example.org/a). Bo led the discussion.
### 2019-09-19\n- :page_facing_up: [Rogue waves](https://example.org/b)\n- 🎤 Cy Moretti
### 2019-09-12\n- [Tidal forcing](https://example.org/c)\n  - by Ada Okoro`,
    "2019-09-26 | Bo | Salt fingers at great depth",
    "2019-09-19 | Cy Moretti | Rogue waves",
    "2019-09-12 | Ada Okoro | Tidal forcing",
  ],
  "the presenter above the date": [
    `- **Ada Okoro, Postdoc, Northgate**\n  - **May 2, 2023, 11:00am**\n  - *Tidal forcing of ice*
- **Bo Lindqvist**\n  - **Rescheduled: May 16, 2023**\n  - *Salt fingers at depth*`,
    "2023-05-02 | Ada Okoro | Tidal forcing of ice",
    "2023-05-16 | Bo Lindqvist | Salt fingers at depth",
  ],
  "an item for each paper, and nobody named": [
    `## 2021.03.01\n- 潮汐\n  - 论文: Tides under ice\n  - 动机: 测量\n- 盐指\n  - 论文: Salt fingers`,
    "> 2021-03-01 |  | Tides under ice",
    "> 2021-03-01 |  | Salt fingers",
  ],
  "nested bullets with no labels": [
    `## Spring 2021
* March 1
  * [Tides under ice](https://example.org/a)
  * Ada
* March 8
  * Bo Li
  * Salt fingers at depth
  * [slides](a.pdf)
* March 15
  * [Rogue waves](https://example.org/b) (Cy)
  * [Eddy fluxes](https://example.org/c) (Di)`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
    "> 2021-03-15 | Cy | Rogue waves",
    "2021-03-15 | Di | Eddy fluxes",
  ],
  "Korean lines in every order": [
    `## 1주차 (2021.03.01)
- [Tides under ice](https://example.org/a) - 서하람
- Salt fingers at depth / 채율 / [발표자료](a.pdf)
## 2주차 (2021.03.08)
- 탁윤슬 : Rogue waves [[논문](https://example.org/b)] [[영상](https://example.org/c)]
- [서하람] Eddy fluxes
## 3주차 (2021.03.15)
- Ice shelves (발표: 채율)`,
    "2021-03-01 | 서하람 | Tides under ice",
    "2021-03-01 | 채율 | Salt fingers at depth",
    "2021-03-08 | 탁윤슬 | Rogue waves",
    "2021-03-08 | 서하람 | Eddy fluxes",
    "2021-03-15 | 채율 | Ice shelves",
  ],
  "Chinese lines in every order": [
    `- 2021-03-01 岑以舟 [Tides under ice](https://example.org/a) [PPT](a.pptx)
- 2021-03-08，燕南乔，《盐指现象研究》
- 2021年3月15日 由祁望舒同学分享论文 Rogue Waves
- 【2021.03.22】Eddy Fluxes（分享人：蓝思勉）
- 20210329-寇知微-潮汐模型综述
- 2021/04/05 Ice Sheets @岑以舟
- 2021/04/12 海浪预报方法 —— 燕南乔
- 2021/04/19 欧阳知微：海冰漂移`,
    "2021-03-01 | 岑以舟 | Tides under ice",
    "2021-03-08 | 燕南乔 | 盐指现象研究",
    "2021-03-15 | 祁望舒 | Rogue Waves",
    "2021-03-22 | 蓝思勉 | Eddy Fluxes",
    "2021-03-29 | 寇知微 | 潮汐模型综述",
    "2021-04-05 | 岑以舟 | Ice Sheets",
    "2021-04-12 | 燕南乔 | 海浪预报方法",
    "2021-04-19 | 欧阳知微 | 海冰漂移",
  ],
  "a place beside the date": [
    `### March 1, 2021 (Monday), 11:00 am–12:00 pm (CET)
Guest Talk by *Ada von Okoro (Northgate)*

Tides under the polar ice
### March 8, 2021, 3pm at the Annex; North Building; Harbour Room (B-14)
- Bo will present [Salt fingers](https://example.org/a)
### March 15, 2021 @ Zoom
**Cy Moretti** (Southbank)

**Rogue waves at night**

Abstract: They are tall.`,
    "2021-03-01 | Ada von Okoro | Tides under the polar ice",
    "2021-03-08 | Bo | Salt fingers",
    "2021-03-15 | Cy Moretti | Rogue waves at night",
  ],
  "a paper first, and its date and presenter below": [
    `1. **Tides under ice** (AGU 2020) [[paper]](https://example.org/a)
   - Presenter: Ada
   - Date: 2021-03-01
2. **Salt fingers** (EGU 2020)
   - Presenter: Bo Li
   - Date: 2021-03-08`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
  ],
  "weeks that hold days": [
    `# 2021
- Week 1 (Jan 12 - Jan 15):
  - Jan 12: Ada Okoro: Tides under ice
  - Jan 14: Bo Li: Salt fingers`,
    "2021-01-12 | Ada Okoro | Tides under ice",
    "2021-01-14 | Bo Li | Salt fingers",
  ],
  "the date inside the link": [
    `- [**Tides under the ice** (4/17/2024)](/a.pdf){: .btn}
- [**Salt fingers** (4/24/2024)](/b.pdf){: .btn}`,
    "2024-04-17 |  | Tides under the ice",
    "2024-04-24 |  | Salt fingers",
  ],
  "the date at the end of each item's lines": [
    `- **Tides under the polar ice**
  [Slides](/a.pdf){: .btn}
  Ada Okoro
  May 29, 2020
- **Salt fingers at great depth**
  Bo Li
  May 4, 2020`,
    "2020-05-29 | Ada Okoro | Tides under the polar ice",
    "2020-05-04 | Bo Li | Salt fingers at great depth",
  ],
  "a presenter before the date": [
    `# 2021
- Ada Okoro (March 1): Tides under ice
- Bo Li, March 8: Salt fingers at depth
- Cy Moretti - 3/15 - Rogue waves at night`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers at depth",
    "2021-03-15 | Cy Moretti | Rogue waves at night",
  ],
  "a presenter's item with the papers below it": [
    `## 2021-03-01
- 岑以舟
  - [Tides under ice](https://example.org/a)
  - [Salt fingers](https://example.org/b)
- 燕南乔
  - Rogue waves at night
## 2021-03-08
- [Eddy fluxes](https://example.org/c)
  - 祁望舒
- [Ice shelves](https://example.org/d)
  - 寇知微`,
    "2021-03-01 | 岑以舟 | Tides under ice",
    "> 2021-03-01 | 燕南乔 | Rogue waves at night",
    "2021-03-08 | 祁望舒 | Eddy fluxes",
    "2021-03-08 | 寇知微 | Ice shelves",
  ],
  "a record whose date is not fixed yet": [
    `- Date: 2020-03-03\n- Topic: Salt fingers\n- Presenter: Ada\n- Date: 2020-03-18\n- Topic: Rogue waves\n- Presenter: Bo\n- Date: TBD\n- Topic: Eddy fluxes\n- Presenter: Cy`,
    "2020-03-03 | Ada | Salt fingers",
    "2020-03-18 | Bo | Rogue waves",
  ],
  "dots and arrows between the parts": [
    `- 2021-03-15 · Ada Okoro · Salt fingers at depth
- 2021-03-22 · Bo Lindqvist · Rogue waves in a tank
- 2021-03-29 → Cy Moretti → Eddy fluxes under ice
- 2021-04-05 • Cy Moretti • Tides`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
    "2021-04-05 | Cy Moretti | Tides",
  ],
  "double hyphens between the parts": [
    `Spring 2021
- Mar 15 -- Ada -- Salt fingers at depth -- Varga et al.
- Mar 22 -- Bo -- Rogue waves -- Holt et al.
- Mar 29 -- Cy -- Varga and Marsh, Eddy fluxes under ice, Nature 2019`,
    "2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-22 | Bo | Rogue waves",
    "2021-03-29 | Cy | Eddy fluxes under ice",
  ],
  "titles in brackets after the names": [
    `2021
* March 15: Ada (Salt fingers at depth), Bo (Rogue waves in a tank)
* March 22: Cy (Eddy fluxes under ice)
* March 29: Ada (Ice shelves in winter)`,
    "2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-15 | Bo | Rogue waves in a tank",
    "2021-03-22 | Cy | Eddy fluxes under ice",
    "2021-03-29 | Ada | Ice shelves in winter",
  ],
  "a hyphen in each serial number": [
    `- Lecture-1: Salt fingers
  - Speaker: Ada
  - Date: 2021-03-15
- Lecture-2: Rogue waves
  - Speaker: Bo
  - Date: 2021-03-22`,
    "2021-03-15 | Ada | Salt fingers",
    "2021-03-22 | Bo | Rogue waves",
  ],
  "a linked conference, and homework with its due date": [
    `# 2021
## March 15
- Salt fingers (Ada Okoro)
## March 22
[Polar Ocean Workshop](https://example.org/a)
## Homework (March 29)
- Tides (Bo Lindqvist)`,
    "2021-03-15 | Ada Okoro | Salt fingers",
  ],
  "a name in brackets with no paper yet": [
    `### 1 Mar 2021
- [Ada Okoro]
- [Bo Lindqvist] Rogue waves in a tank. In ICCV, 2019.`,
    "> 2021-03-01 | Ada Okoro |",
    "> 2021-03-01 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a linked name, on a title in italics": [
    `- **2021-03-01** [Ada Okoro](https://example.org/~ada) on *Salt fingers at depth*`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
  ],
  "notices and a coffee hour among bare titles": [
    `## Notices
- 2021-02-01: New room from March
## Schedule
- 2021-03-02: Salt fingers at depth
- 2021-03-09: Coffee hour with Ada Okoro
- 2021-03-12: Please send your slides by Friday
- 2021-03-16: Eddies under the sea ice`,
    "2021-03-02 |  | Salt fingers at depth",
    "2021-03-16 |  | Eddies under the sea ice",
  ],
  "entries that link to their abstracts below": [
    `- March 2, 2021: Ada Okoro: [Salt fingers at depth](#march-2)
- March 9, 2021: Bo Li: [Rogue waves](#march-9)`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "a chapter, its title and then a name": [
    `- 2021-03-02: Chapter 1: Tides: Ada Okoro
- 2021-03-09: Chapter 2: Rogue waves: Bo Li
- 2021-03-16: Chapter 3: Sea ice: Cy Moretti`,
    "2021-03-02 | Ada Okoro | Chapter 1: Tides",
    "2021-03-09 | Bo Li | Chapter 2: Rogue waves",
    "2021-03-16 | Cy Moretti | Chapter 3: Sea ice",
  ],
  "a bold line inside an item, not indented": [
    `* 2 March 2021  
**Ada Okoro, Bergen University**  
Salt fingers at depth

* 9 March 2021  
**Bo Li, Seabright Institute**  
Eddies under the sea ice`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Eddies under the sea ice",
  ],
});
