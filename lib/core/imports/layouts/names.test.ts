// Presenters among their affiliations, honorifics and verbs.
import { testLayouts } from "../testing/read";

testLayouts({
  "titles after a name that could pass for its employer or its other spelling": [
    `- 2021-03-01: Ada Okoro, SONAR for shallow seas\n- 2021-03-08: 岑以舟 Rogue Waves\n- 2021-03-15: Bo Li, Oxford clay under the sea`,
    "2021-03-01 | Ada Okoro | SONAR for shallow seas",
    "2021-03-08 | 岑以舟 | Rogue Waves",
    "2021-03-15 | Bo Li | Oxford clay under the sea",
  ],
  "Japanese surnames in an academic year": [
    `# 2020年度 輪講\n- 4/15 田中: [Tidal forcing](https://example.org/a)\n- 4/22 佐藤 「潮汐の予測」\n- 5/20 休み\n- 1/13 (水) 真柴さん Salt fingers at depth`,
    "2020-04-15 | 田中 | Tidal forcing",
    "2020-04-22 | 佐藤 | 潮汐の予測",
    "2021-01-13 | 真柴 | Salt fingers at depth",
  ],
  "spaced-out headers, and teams of given names": [
    `# 2024\n|날 짜|논 문|조|\n|-|-|-|\n|3/18|R2|하람 윤슬|\n|3/25|Sparse Voxels|다온 시우|`,
    "> 2024-03-18 | 하람, 윤슬 | R2",
    "2024-03-25 | 다온, 시우 | Sparse Voxels",
  ],
  "a chair beside the presenter": [
    `|日期|分享|主持|内容|\n|-|-|-|-|\n|2023-04-06|岑以舟|燕南乔|图上的对比学习|`,
    "2023-04-06 | 岑以舟 | 图上的对比学习",
  ],
  "surnames first": [
    `Date,Presenter,Paper\n2020-03-02,"Okoro, Ada",Salt fingers\n2020-03-09,"Li, Bo",Rogue waves\n2020-03-16,"Moretti, C.",Eddy fluxes\n2020-03-23,"Park, Di",Ice shelves\n2020-03-30,"Li, Bo",Tides`,
    "2020-03-02 | Ada Okoro | Salt fingers",
    "2020-03-09 | Bo Li | Rogue waves",
    "2020-03-16 | C. Moretti | Eddy fluxes",
    "2020-03-23 | Di Park | Ice shelves",
    "2020-03-30 | Bo Li | Tides",
  ],
  "pairs of given names that change": [
    `Date,Presenter,Paper\n2020-03-02,"Ada, Bo",Salt fingers\n2020-03-09,"Bo, Cy",Rogue waves`,
    "2020-03-02 | Ada, Bo | Salt fingers",
    "2020-03-09 | Bo, Cy | Rogue waves",
  ],
  "names between dashes or as links, among template tags": [
    `{% capture a %}\n2021-03-01 - TBA - Cy Moretti\n{% endcapture %}\n2021-03-08 - Tidal forcing of ice - Ada Okoro - see the notes\n2021-03-15 - Salt fingers at depth - [Bo Li](https://example.org/?id=4)`,
    "2021-03-01 | Cy Moretti |",
    "2021-03-08 | Ada Okoro | Tidal forcing of ice",
    "2021-03-15 | Bo Li | Salt fingers at depth",
  ],
  "a name after an emphasised title": [
    `## Round 1: 2021-03-01\n### *Tidal forcing* : Ada Okoro\n### *Salt fingers* with Bo Li\n## Week of 8 March 2021 - **Eddies**: Hidden Currents (Cy Moretti)`,
    "2021-03-01 | Ada Okoro | Tidal forcing",
    "2021-03-01 | Bo Li | Salt fingers",
    "2021-03-08 | Cy Moretti | Eddies: Hidden Currents",
  ],
  "a company in brackets after a title": [
    `# Paper club
### 2021/03/01
- Learning the swell from buoys (Google)
### 2021/03/08
- Tides under ice (UC Irvine)
### 2021/03/15
- Salt fingers at depth (Tencent)`,
    "> 2021-03-01 |  | Learning the swell from buoys (Google) <2021/03/01>",
    "2021-03-08 |  | Tides under ice (UC Irvine)",
    "2021-03-15 |  | Salt fingers at depth (Tencent)",
  ],
  "Japanese surnames that no list holds": [
    `# 2021年度 論文紹介
- 4/14 真柴: Tides under ice
- 4/21 葛城: Salt fingers at depth
- 4/28 田中: Rogue waves at night
- 5/12 真柴: Eddies in winter`,
    "2021-04-14 | 真柴 | Tides under ice",
    "2021-04-21 | 葛城 | Salt fingers at depth",
    "2021-04-28 | 田中 | Rogue waves at night",
    "2021-05-12 | 真柴 | Eddies in winter",
  ],
  "handles in brackets": [
    `- 2021-03-01 [Tides under ice](https://example.org/a) (@ada_o)
- 2021-03-08 [Salt fingers](https://example.org/b) by [@bo-l](https://github.com/bo-l)
- 2021-03-15 [Rogue waves](https://example.org/c) by [cy99](https://github.com/cy99)`,
    "2021-03-01 | ada_o | Tides under ice",
    "2021-03-08 | bo-l | Salt fingers",
    "> 2021-03-15 | cy99 | Rogue waves",
  ],
  "given names alone, before a title": [
    `# 2021
- 3/15 - Ada - Tides under ice
- 3/22 - Bo & Cy - Salt fingers at depth
- 4/5 - Ed`,
    "2021-03-15 | Ada | Tides under ice",
    "2021-03-22 | Bo, Cy | Salt fingers at depth",
    "2021-04-05 | Ed |",
  ],
  "affiliations beside names, in every way": [
    `|Date|Speaker|Title|
|-|-|-|
|2021-03-01|Ada Okoro<br>Northgate University|Tides|
|2021-03-08|Bo Li, KAUST|Eddies|
|2021-03-15|**Cy Moretti** <br> *Southbank*|Waves|
|2021-03-22|Di Varga [NOAA]|Fingers|
|2021-03-29|[Ed Marsh](https://example.org/ed), UC Irvine|Shelves|
|2021-04-05|Flo Reyes / ETH Zürich|Gyres|
|2021-04-12|Gus Ito, University of Science and Technology|Fronts|
|2021-04-19|Ada Okoro (Northgate, Dept. of Tides (UK))|Bores|
|2021-04-26|Bo Li, Stanford|Swell|`,
    "2021-03-01 | Ada Okoro | Tides",
    "2021-03-08 | Bo Li | Eddies",
    "2021-03-15 | Cy Moretti | Waves",
    "2021-03-22 | Di Varga | Fingers",
    "2021-03-29 | Ed Marsh | Shelves",
    "2021-04-05 | Flo Reyes | Gyres",
    "2021-04-12 | Gus Ito | Fronts",
    "2021-04-19 | Ada Okoro | Bores",
    "2021-04-26 | Bo Li | Swell",
  ],
  "Japanese names with years of study, and the era": [
    `|回|開催日|発表者|論文名|
|-|-|-|-|
|1|R3.4.14|M1 真柴|Tides under ice|
|2|2021/4/21（水）|葛城（B4）・椋（D2）|Salt fingers|`,
    "2021-04-14 | 真柴 | Tides under ice",
    "> 2021-04-21 | 葛城, 椋 | Salt fingers",
  ],
  "unknown headers over names that are handles or initials": [
    `|#|Date|Paper|Champion|Pizza|
|-|-|-|-|-|
|1|2021-03-01|Tides under the ice|ada|Bo|
|2|2021-03-08|Salt fingers at depth|cy_m|Di|`,
    "2021-03-01 | ada | Tides under the ice",
    "2021-03-08 | cy_m | Salt fingers at depth",
  ],
  "names of four words, and names with particles": [
    `- 2021-03-01: Ada Maria Okoro Varga - Tides under the ice
- 2021-03-08: Jean-Bo van der Marsh: Salt fingers at depth
- 2021-03-15: Prof. Dr. Cy O'Moretti (Northgate): Rogue waves at night
- 2021-03-22: Di VARGA, Eddies in the winter`,
    "2021-03-01 | Ada Maria Okoro Varga | Tides under the ice",
    "2021-03-08 | Jean-Bo van der Marsh | Salt fingers at depth",
    "2021-03-15 | Cy O'Moretti | Rogue waves at night",
    "2021-03-22 | Di VARGA | Eddies in the winter",
  ],
  "a column of names that names papers": [
    `|Name|Date|Link|
|-|-|-|
|Tides under the ice|2021-03-01|https://example.org/a|
|Salt fingers at depth|2021-03-08|https://example.org/b|`,
    "2021-03-01 |  | Tides under the ice",
    "> 2021-03-08 |  | Salt fingers at depth",
  ],
  "a letter that tells namesakes apart, and one that does not": [
    `|날짜|발표자|논문|\n|-|-|-|\n|2021-03-01|한지우(S)|Salt fingers|\n|2021-03-08|한지우 (L)|Rogue waves|\n|2021-03-15|오세린(A), 오세린(B)|Eddy fluxes|\n|2021-03-22|남도윤(M)|Ice shelves|`,
    "2021-03-01 | 한지우(S) | Salt fingers",
    "2021-03-08 | 한지우(L) | Rogue waves",
    "2021-03-15 | 오세린(A), 오세린(B) | Eddy fluxes",
    "2021-03-22 | 남도윤 | Ice shelves",
  ],
  "the whole group is no presenter": [
    `Date,Presenter,Paper\n2021-03-01,참석자 전원,Salt fingers\n2021-03-08,All attendees,Rogue waves\n2021-03-15,전원 참여,Eddy fluxes\n2021-03-22,Ada、所有人,Ice shelves`,
    "2021-03-01 |  | Salt fingers",
    "2021-03-08 |  | Rogue waves",
    "2021-03-15 |  | Eddy fluxes",
    "2021-03-22 | Ada | Ice shelves",
  ],
  "handles in lower case": [
    `# 2021\n- 3/1 okoro: Salt fingers\n- 3/15 lindq42: Rogue waves\n- 3/22 okoro: Eddy fluxes`,
    "2021-03-01 | okoro | Salt fingers",
    "> 2021-03-15 | lindq42 | Rogue waves <3/15>",
    "2021-03-22 | okoro | Eddy fluxes",
  ],
  "full names that run into their titles": [
    `2021-03-01 Ada Okoro Salt fingers at depth\n2021-03-08 Ines Lindqvist Rogue waves in a tank`,
    "> 2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Ines Lindqvist | Rogue waves in a tank",
  ],
  "a name before a citation, and a handle before a title": [
    `- 2019/04/15 田中 Varga, I. et al. (2018) Salt fingers at depth. Nature 12: 1-3.\n- 2019/05/27 @okoro Ice shelves in winter`,
    "> 2019-04-15 | 田中 | Salt fingers at depth",
    "> 2019-05-27 | okoro | Ice shelves in winter",
  ],
  "the paper's authors above the presenter": [
    `# 2021
### March 15
[Salt fingers at depth](https://example.org/a)

Ilona Varga, Jon Marsh

*Ada*
### March 22
[Rogue waves in a tank](https://example.org/a)

Kim Holt, Luz Ruiz

*Bo*
### March 29
[Eddy fluxes under ice](https://example.org/a)

Jon Holt, Ilona Ruiz

*Ada*`,
    "2021-03-15 | Ada | Salt fingers at depth",
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-03-29 | Ada | Eddy fluxes under ice",
  ],
  "a verb after the name, and a title in a sentence": [
    `# 2021
**March 22**: We discussed "Rogue waves in a tank" (led by Bo)

**March 29**: [Eddy fluxes under ice](https://example.org/a), Cy leading`,
    "2021-03-22 | Bo | Rogue waves in a tank",
    "2021-03-29 | Cy | Eddy fluxes under ice",
  ],
  "a word with a prefix is no name": [
    `- 2021-03-01: Ada Okoro
- 2021-03-08: Reports
- 2021-03-15: Bo Lindqvist`,
    "2021-03-01 | Ada Okoro |",
    "2021-03-15 | Bo Lindqvist |",
  ],
  "two fixed teams are not inverted names": [
    `| Date | Host | Paper |
|-|-|-|
| 2021-03-02 | Ada, Mia | Salt fingers |
| 2021-03-09 | Ada, Mia | Rogue waves |
| 2021-03-16 | Tom, Jon | Eddy fluxes |`,
    "2021-03-02 | Ada, Mia | Salt fingers",
    "2021-03-09 | Ada, Mia | Rogue waves",
    "2021-03-16 | Tom, Jon | Eddy fluxes",
  ],
  "a nickname, a rank, a saint and a handle": [
    `- 2021-03-02: Yuwei (Bill) Zhao - Salt fingers
- 2021-03-09: Asst. Prof. Ada Okoro - Rogue waves
- 2021-03-16: Eddy fluxes, presented by seawolf42
- 2021-03-23: Tides under ice, presented by Mia St. Clair`,
    "2021-03-02 | Yuwei Zhao | Salt fingers",
    "> 2021-03-09 | Ada Okoro | Rogue waves",
    "2021-03-16 | seawolf42 | Eddy fluxes",
    "2021-03-23 | Mia St. Clair | Tides under ice",
  ],
  "a quoted word is a title, and names may be parted by a slash": [
    `- 2021-03-02: "Tidecast" by Ada Okoro, PhD
- 2021-03-09
  - [Rogue waves in a basin](https://example.org/a)
  - Mia / Tom`,
    "2021-03-02 | Ada Okoro | Tidecast",
    "2021-03-09 | Mia, Tom | Rogue waves in a basin",
  ],
  "YAML with a speaker's job as a title": [
    `- date: 2021-03-02
  speaker: Ada Okoro
  speaker_title: Head of Physics, Bergen
  title: Salt fingers`,
    "2021-03-02 | Ada Okoro | Salt fingers",
  ],
  "two authors of a post": [
    `---
title: Salt fingers at depth
date: 2021-03-02
author: Ada Okoro & Bo Li
---
Layers form.`,
    "2021-03-02 | Ada Okoro, Bo Li | Salt fingers at depth",
  ],
  "a coined word after a title": [
    `- 2021-03-02: Ada Okoro: Salt fingers
- 2021-03-09: [Forecasting the swell](https://example.org/a) (SwellCast)`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 |  | Forecasting the swell",
  ],
  "several handles, a year of graduation, and a name in two syllables": [
    `| Date | Speaker | Topic |
|-|-|-|
| 2021-03-02 | @ada, @bo-li @cy | Salt fingers |
| 2021-03-09 | Di Park '20 | TBD/A |

- 2021-03-16: Rogue waves in a basin - GuangYu`,
    "> 2021-03-02 | ada, bo-li, cy | Salt fingers",
    "> 2021-03-09 | Di Park |",
    "> 2021-03-16 | GuangYu | Rogue waves in a basin <2021-03-16>",
  ],
});
