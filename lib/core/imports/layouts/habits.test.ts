// What most entries of a log do, the rest do too.
import { testLayouts } from "../testing/read";

testLayouts({
  "nicknames that come round again": [
    `# 輪講 2021
- 4/12 たろー: 潮汐の予測
- 4/19 ぽん: 波浪モデル
- 4/26 たろー: 海氷の力学
- 5/10 みけ: 深層循環`,
    "2021-04-12 | たろー | 潮汐の予測",
    "2021-04-19 | ぽん | 波浪モデル",
    "2021-04-26 | たろー | 海氷の力学",
    "2021-05-10 | みけ | 深層循環",
  ],
  "handles that come round again": [
    `# 2021
- 3/15 [Salt fingers at depth](https://example.org/a) (kmori)
- 3/22 [Rogue waves in a tank](https://example.org/b) (yt_88)
- 3/29 [Eddy fluxes under ice](https://example.org/c) (kmori)`,
    "2021-03-15 | kmori | Salt fingers at depth",
    "2021-03-22 | yt_88 | Rogue waves in a tank",
    "2021-03-29 | kmori | Eddy fluxes under ice",
  ],
  "venues that come round again are nobody": [
    `# Reading 2021
- 3/15 [Salt fingers at depth](https://example.org/a) (neurips)
- 3/22 [Rogue waves in a tank](https://example.org/b) (icml)
- 3/29 [Eddy fluxes under ice](https://example.org/c) (neurips)`,
    "2021-03-15 |  | Salt fingers at depth",
    "2021-03-22 |  | Rogue waves in a tank",
    "2021-03-29 |  | Eddy fluxes under ice",
  ],
  "nor are fields of study": [
    `# 논문 2021
- 3/15 비전: [Salt fingers at depth](https://example.org/a)
- 3/22 자연어: [Rogue waves in a tank](https://example.org/b)
- 3/29 비전: [Eddy fluxes under ice](https://example.org/c)`,
    "2021-03-15 |  | Salt fingers at depth",
    "2021-03-22 |  | Rogue waves in a tank",
    "2021-03-29 |  | Eddy fluxes under ice",
  ],
  "a word before each bracketed name": [
    `# 2021
March 15 Salt fingers at depth [thanks Ada]
March 22 Rogue waves in a tank [thanks Omar]
March 29 Eddy fluxes under ice [thanks Ingrid]`,
    "> 2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-22 | Omar | Rogue waves in a tank",
    "2021-03-29 | Ingrid | Eddy fluxes under ice",
  ],
  "a rota of names and kinds of talk": [
    `# 2021
### March 15
- Ada paper
### March 22
- Omar paper
### March 29
- Ingrid paper`,
    "> 2021-03-15 | Ada | <March 15>",
    "2021-03-22 | Omar |",
    "2021-03-29 | Ingrid |",
  ],
  "a rota of pairs": [
    `Spring 2021
March 15 / Ada / Omar
March 22 / No journal club
March 29 / Ingrid / Ada
April 5 / Omar / Ingrid`,
    "2021-03-15 | Ada, Omar |",
    "2021-03-29 | Ingrid, Ada |",
    "2021-04-05 | Omar, Ingrid |",
  ],
  "a flattened list, in which one name reads as a phrase": [
    `Spring 2021
- 03/15: Ada Okoro
- Salt fingers at depth
- 03/22: Will Running
- Rogue waves in a tank
- 03/29: Bo Lindqvist
- Eddy fluxes under ice`,
    "> 2021-03-15 | Ada Okoro | Salt fingers at depth",
    "> 2021-03-22 | Will Running | Rogue waves in a tank <03/22>",
    "2021-03-29 | Bo Lindqvist | Eddy fluxes under ice",
  ],
  "a group's own word for its presenter": [
    `## 2021
### March 15
Paper: Salt fingers at depth
Driver: Ada Okoro
### March 22
Paper: Rogue waves in a tank
Driver: Bo Lindqvist
### March 29
Paper: Eddy fluxes under ice
Driver: Ada Okoro`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Ada Okoro | Eddy fluxes under ice",
  ],
  "a group's own word for its paper": [
    `## 2021
### 3月15日
- 今週の一本：Salt fingers at depth
- 当番：田中
### 3月22日
- 今週の一本：Rogue waves in a tank
- 当番：佐藤
### 3月29日
- 今週の一本：Eddy fluxes under ice
- 当番：田中`,
    "> 2021-03-15 | 田中 | Salt fingers at depth",
    "2021-03-22 | 佐藤 | Rogue waves in a tank",
    "2021-03-29 | 田中 | Eddy fluxes under ice",
  ],
  "handles under an unknown header": [
    `| 回 | 日付 | 章 | 係 |
|-|-|-|-|
| 1 | 2021/3/15 | 1章 潮汐 | kmori |
| 2 | 2021/3/22 | 2章 波浪 | ぽん |
| 3 | 2021/3/29 | 3章 海氷 | kmori |`,
    "2021-03-15 | kmori | 1章 潮汐",
    "2021-03-22 | ぽん | 2章 波浪",
    "2021-03-29 | kmori | 3章 海氷",
  ],
  "authors who come round again are presenters": [
    `| Date | Paper | Author |
|-|-|-|
| 2021-03-15 | Salt fingers at depth | Ada |
| 2021-03-22 | Rogue waves in a tank | Bo |
| 2021-03-29 | Eddy fluxes under ice | Ada |
| 2021-04-05 | Ice shelves in winter | Bo |`,
    "> 2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-03-29 | Ada | Eddy fluxes under ice",
    "2021-04-05 | Bo | Ice shelves in winter",
  ],
  "a date after the name, in every line": [
    `## 论文分享
岑以舟 2021.3.15 Salt fingers at depth [ppt](a.ppt)

燕南乔 2021.3.22 Rogue waves in a tank [ppt](a.ppt)

祁望舒 2021.3.29 Eddy fluxes under ice [ppt](a.ppt)`,
    "2021-03-15 | 岑以舟 | Salt fingers at depth",
    "2021-03-22 | 燕南乔 | Rogue waves in a tank",
    "2021-03-29 | 祁望舒 | Eddy fluxes under ice",
  ],
  "a date in brackets after the name": [
    `Journal club
Ada Okoro (March 15, 2021): Salt fingers at depth
Bo Lindqvist (March 22, 2021): Rogue waves in a tank
Cy Moretti (March 29, 2021): Eddy fluxes under ice`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
  ],
  "a date that ends every line": [
    `## Past meetings
- [Salt fingers at depth](https://example.org/a) Ada Okoro 2021/03/15
- [Rogue waves in a tank](https://example.org/a) Bo Lindqvist 2021/03/22
- [Eddy fluxes under ice](https://example.org/a) Cy Moretti 2021/03/29`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
  ],
  "a date in a clause": [
    `## Past meetings
1. **Salt fingers at depth**, presented by Ada Okoro, March 15, 2021. [slides](a.pdf)
2. **Rogue waves in a tank**, presented by Bo Lindqvist, March 22, 2021. [slides](a.pdf)`,
    "2021-03-15 | Ada Okoro | Salt fingers at depth",
    "2021-03-22 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a name and a date in one pair of brackets": [
    `# 2021
Salt fingers at depth (Ada, Mar 15)

Rogue waves in a tank (Bo, Mar 22)

Eddy fluxes under ice (Cy Moretti, Mar 29)`,
    "2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-03-29 | Cy Moretti | Eddy fluxes under ice",
  ],
  "names of any shape, where the others stand": [
    `- 2021-03-02: Ada Okoro: Salt fingers
- 2021-03-09: Bo Lindqvist: Rogue waves
- 2021-03-16: HAIYAN ZHOU: Eddy fluxes
- 2021-03-23: Cy Moretti: Tides
- 2021-03-30: Wes Holm: Ice shelves`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 | Bo Lindqvist | Rogue waves",
    "2021-03-16 | HAIYAN ZHOU | Eddy fluxes",
    "2021-03-23 | Cy Moretti | Tides",
    "2021-03-30 | Wes Holm | Ice shelves",
  ],
  "the same line of each entry holds its presenter": [
    `## 2021-03-02

Salt fingers at depth

Ada Okoro

## 2021-03-09

Tidecast

Bo Lindqvist

## 2021-03-16

Ekman spirals

Cy Moretti`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Lindqvist | Tidecast",
    "2021-03-16 | Cy Moretti | Ekman spirals",
  ],
  "a coined word among bare titles": [
    `- 2021-03-02: Salt fingers at depth
- 2021-03-09: Tidecast
- 2021-03-16: Glider Motion Planning
- 2021-03-23: Eddies under the sea ice`,
    "2021-03-02 |  | Salt fingers at depth",
    "2021-03-09 |  | Tidecast",
    "2021-03-16 |  | Glider Motion Planning",
    "2021-03-23 |  | Eddies under the sea ice",
  ],
  "titles that open with the same surname": [
    `- 2021-03-02: Ekman spirals
- 2021-03-09: Ekman pumping at the coast
- 2021-03-16: Rossby waves`,
    "2021-03-02 |  | Ekman spirals",
    "2021-03-09 |  | Ekman pumping at the coast",
    "2021-03-16 |  | Rossby waves",
  ],
});
