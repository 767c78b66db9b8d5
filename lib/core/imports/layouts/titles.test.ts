// Titles among their authors, venues and themes.
import { testLayouts } from "../testing/read";

testLayouts({
  "a formula that opens a title, and a link in brackets after one": [
    `|Date|Who|Title|\n|-|-|-|\n|2021-03-01|Ada et al.|$(n-1)!$ ways to count waves|\n|2021-03-08|Bo|Salt fingers at depth (see [abstract](#bo))|`,
    "> 2021-03-01 | Ada | $(n-1)!$ ways to count waves",
    "2021-03-08 | Bo | Salt fingers at depth",
  ],
  "a room in the date's bracket, and a talk that awaits its presenter": [
    `# Session 1 [1 March 2021, 3 PM HB2]\nSpeaker: Ada\n## Tides under ice\n# 8 March 2021: Salt fingers\nSpeaker: TBA`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 |  | Salt fingers",
  ],
  "authors before a link, and a presenter after a clock time": [
    `## 2021-03-02\nA. Okoro, et al. ["Salt fingers in the tropics"](https://example.org/a)
## 2021-03-09\nMoretti, Cy, and Dee Varga. ["Eddies under the sea ice"](https://example.org/b)
## 2021-03-16\nUpstairs at 4pm Bo Lindqvist will present "Mixing over rough ground".`,
    "2021-03-02 |  | Salt fingers in the tropics",
    "> 2021-03-09 |  | Eddies under the sea ice",
    "> 2021-03-16 | Bo Lindqvist | Mixing over rough ground",
  ],
  "titles that open with a model's name": [
    `- 2024-01-08: Mamba: linear-time sequence models\n- 2024-01-15: Attention is all you need\n- 2024-01-22: Scaling laws for small models`,
    "2024-01-08 |  | Mamba: linear-time sequence models",
    "2024-01-15 |  | Attention is all you need",
    "2024-01-22 |  | Scaling laws for small models",
  ],
  "a paper's authors under its title": [
    `### 2022-03-03\n[Tidal forcing](https://example.org/a)\nInes Varga, Theo Marsh, Ravi Ondaatje\n### 2022-03-10\n[Salt fingers](https://example.org/b) by Ines Varga and Theo Marsh`,
    "2022-03-03 |  | Tidal forcing",
    "> 2022-03-10 |  | Salt fingers",
  ],
  "a theme above the quoted paper": [
    `# 2016\n- March 1st: Waves in the deep open ocean (Discussion lead by Ada Okoro)\n  - "Tidal forcing of\n    ice shelves"\n    <https://example.org/a>`,
    "2016-03-01 | Ada Okoro | Tidal forcing of ice shelves",
  ],
  "the name of a series before each title": [
    `## Tide Club #4 => Salt fingers\nSpeaker: Ada\nDate: 2020-03-02\n## Tide Club #5: Rogue waves\nSpeaker: Bo and team\nDate: 2020-03-09`,
    "> 2020-03-02 | Ada | Salt fingers",
    "> 2020-03-09 | Bo | Rogue waves",
  ],
  "authors around a title": [
    `|Date|Who|Paper|\n|-|-|-|\n|2020-03-02|Ada|Salt Fingers by Ines Varga and Tom Reyes|\n|2020-03-09|Bo|Rogue waves at night, by Varga, Reyes & Ito|
|2020-03-16|Cy|Steering Ships by Trial and Error|\n|2020-03-23|Di|Ines Varga, Tom Reyes "Eddy fluxes" (2011)|`,
    "2020-03-02 | Ada | Salt Fingers",
    "2020-03-09 | Bo | Rogue waves at night",
    "2020-03-16 | Cy | Steering Ships by Trial and Error",
    "2020-03-23 | Di | Eddy fluxes",
  ],
  "titles of one or two words": [
    `# 2019
- [May 3rd: Tides](./a)
- [May 10th: Foam](./b)
- [May 24th: Rogue Waves](./c)`,
    "2019-05-03 |  | Tides",
    "2019-05-10 |  | Foam",
    "2019-05-24 |  | Rogue Waves",
  ],
  "a linked title that looks like a name": [
    `- 2021-03-01 - [Coastal Shelf Synthesis](https://example.org/a), Ada Okoro, Applied Tides student; [slides](a.pdf)
- 2021-03-08 - [Rogue Waves](https://arxiv.org/abs/2101.00001) - Bo Li
- 2021-03-15 (note the new room), Salt fingers at depth, Cy Moretti, Ph.D., room 4
- 2021-03-22 - Hidden Currents - Di Varga
- 2021-03-29 - Ed Marsh - Turbulent Mixing`,
    "2021-03-01 | Ada Okoro | Coastal Shelf Synthesis",
    "2021-03-08 | Bo Li | Rogue Waves",
    "2021-03-15 | Cy Moretti | Salt fingers at depth",
    "2021-03-22 | Di Varga | Hidden Currents",
    "2021-03-29 | Ed Marsh | Turbulent Mixing",
  ],
  "a theme in the heading and a linked paper below": [
    `## 2021-03-01: What the deep sea keeps from us all
[Tides under the polar ice](https://arxiv.org/abs/2101.00001)
Presenter: Ada
## 2021-03-08: Mixing
(with [Tides 101](https://example.org/t))

* Varga, Ines, Theo van Marsh, and Gus Ito. 2018. “Salt Fingers Well Done.” arXiv:1811.00001 [physics.ao-ph]. <http://example.org/b>.`,
    "2021-03-01 | Ada | Tides under the polar ice",
    "2021-03-08 |  | Salt Fingers Well Done",
  ],
  "a column of authors beside one of members": [
    `|Date|Title|Authors|Venue|Name|
|-|-|-|-|-|
|21.03.15|Tides under ice|Varga et al.|AGU|서하람|
|21.03.22|Salt fingers|Ines Varga|EGU|채율|`,
    "2021-03-15 | 서하람 | Tides under ice",
    "2021-03-22 | 채율 | Salt fingers",
  ],
  "a column of abstracts that holds titles": [
    `|Date|Speaker|Abstract|
|-|-|-|
|March 1, 2021|Ada Okoro|Tides under the ice|
|March 8, 2021|Bo Li|**Title**: Salt fingers <br> **Abstract**: They sink.|
|Februart 15, 2022|Cy Moretti|Rogue waves at night <br> [Video](https://example.org/v)|`,
    "> 2021-03-01 | Ada Okoro | Tides under the ice",
    "2021-03-08 | Bo Li | Salt fingers",
    "2022-02-15 | Cy Moretti | Rogue waves at night",
  ],
  "a paper column of authors and years, beside a topic": [
    `|Date|Topic|Reading|Lead|
|-|-|-|-|
|2021-03-01|Polar tides|Varga & Marsh (2019)|Ada|
|2021-03-08|Salt fingers|Ito et al. 2020, Ch. 3|Bo|
|2021-03-15|Rogue waves|Chapter 4|Cy|
|2021-03-22||Varga et al. 2018|Di|
|2021-03-29||Chapter 5|Ed|`,
    "> 2021-03-01 | Ada | Polar tides",
    "> 2021-03-08 | Bo | Salt fingers",
    "2021-03-15 | Cy | Rogue waves",
    "> 2021-03-22 | Di | Varga et al. 2018",
    "2021-03-29 | Ed | Chapter 5",
  ],
  "a venue before the presenter's bracket": [
    `# Spring 2021
- 3/1: Tides under ice (AGU'20) [Ada]
- 3/8: [Salt fingers](https://example.org/a), EGU 2019 (Bo Li) [[slides](a.pdf)]
- 3/15: Rogue waves at night. Varga et al. (Presenter: Cy)
- 3/22 (Di) Eddy fluxes at depth
- 3/29 — **Ed Marsh** — *Ice shelves in winter* — [slides](b.pdf)
- 4/5: "Fronts in shallow seas" by Varga et al., led by Flo
- 4/12: Gus on [Gyres of the north](https://example.org/c)
- 4/19 [Hal] [Bores in rivers](https://example.org/d)`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
    "2021-03-15 | Cy | Rogue waves at night",
    "2021-03-22 | Di | Eddy fluxes at depth",
    "2021-03-29 | Ed Marsh | Ice shelves in winter",
    "2021-04-05 | Flo | Fronts in shallow seas",
    "2021-04-12 | Gus | Gyres of the north",
    "2021-04-19 | Hal | Bores in rivers",
  ],
  "a paper's authors and a presenter under a date": [
    `#### August 12, 2020
- **Paper**: [Tides under ice](https://example.org/a)
- **Authors**: [Ines Varga](https://example.org/v), Theo Marsh
- **Presenter**: [Ada Okoro](https://example.org/ada)
- **Presentation**: [Slides](https://example.org/s)
- **Community Discussion**

#### August 5, 2020
- **Paper**: [Salt fingers](https://example.org/b)
- **Date published**: May 1, 2019
- **Presenter**: Bo Li`,
    "2020-08-12 | Ada Okoro | Tides under ice",
    "2020-08-05 | Bo Li | Salt fingers",
  ],
  "two authors in brackets": [
    `Date,Presenter,Paper\n2021-03-01,Ada,Salt fingers [Varga and Okoro]\n2021-03-08,Bo,Tides (Ebb and Flow)`,
    "2021-03-01 | Ada | Salt fingers",
    "2021-03-08 | Bo | Tides (Ebb and Flow)",
  ],
  "authors with no stop before them": [
    `Date,Presenter,Paper\n2021-03-01,Ada,Salt Fingers at Depth Varga et al. (2020) Tides Letters`,
    "> 2021-03-01 | Ada | Salt Fingers at Depth",
  ],
  "brackets at both ends": [
    `Date,Presenter,Paper\n2021-03-01,Ada,(Re)mixing the sea (gently)`,
    "2021-03-01 | Ada | (Re)mixing the sea (gently)",
  ],
  "a journal before or after a title, inside its link": [
    `|Date|Who|Paper|
|-|-|-|
|2021-03-01|Ada|[(arxiv2017)Salt fingers at depth](https://example.org/a)|
|2021-03-08|Bo|[(IEEE Trans. GRS 2017)Rogue waves in a tank](https://example.org/b)|
|2021-03-15|Cy|[Eddy fluxes under ice. IEEE Transactions on Ice](https://example.org/c)|`,
    "2021-03-01 | Ada | Salt fingers at depth",
    "2021-03-08 | Bo | Rogue waves in a tank",
    "2021-03-15 | Cy | Eddy fluxes under ice",
  ],
  "a short first paper comes before a longer second": [
    `* 2021-03-01
  * [Beyond Stokes Drift](https://example.org/a)
  * [Rogue waves in a tank](https://example.org/b)
* 2021-03-08
  * [Eddy fluxes under ice](https://example.org/c)`,
    "2021-03-01 |  | Beyond Stokes Drift",
    "2021-03-08 |  | Eddy fluxes under ice",
  ],
  "where a meeting is held is neither title nor presenter": [
    `### 2021-03-01 [Webex](https://example.org/meet)
Ada Okoro: Salt fingers at depth
### 2021-03-08, Online
Bo Lindqvist: Title TBC
### 2021-03-15, Room IT 405, Ocean Building (Ancoats)
Cy Varga: Eddy fluxes under ice`,
    "> 2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Bo Lindqvist |",
    "2021-03-15 | Cy Varga | Eddy fluxes under ice",
  ],
  "a part stays in a title, and a room does not": [
    `|Date|Who|Title|
|-|-|-|
|2021-03-01|Ada|Salt fingers at depth (part I)|
|2021-03-08|Bo|Rogue waves in a tank. (in person, room 8013)|
|2021-03-15||Guest lecture by Cy Varga|
|2021-03-22||Happy hour|`,
    "2021-03-01 | Ada | Salt fingers at depth (part I)",
    "2021-03-08 | Bo | Rogue waves in a tank",
    "2021-03-15 | Cy Varga |",
  ],
  "titles that resemble authors, journals or times": [
    `|Date|Who|Title|
|-|-|-|
|2021-03-01|Ada|Paxos, Zab and Viewstamped|
|2021-03-08|Bo|Bioinformatics|
|2021-03-15|Cy|Llama 3: 405B parameters|
|2021-03-22||Vicuna Chat|`,
    "> 2021-03-01 | Ada | Paxos, Zab and Viewstamped",
    "2021-03-08 | Bo | Bioinformatics",
    "2021-03-15 | Cy | Llama 3: 405B parameters",
    "2021-03-22 |  | Vicuna Chat",
  ],
  "titles that open with a label, a place or a word for time": [
    `## 2021-03-01 Ada Okoro
Speaker Verification in Noise
## 2021-03-08 Bo Lindqvist
Speaker Diarisation at Scale
## 2021-03-15 Cy Varga
[Building Blocks](https://example.org/a)
## 2021-03-22 3pm Polynomial time sampling (Di Marsh)`,
    "2021-03-01 | Ada Okoro | Speaker Verification in Noise",
    "2021-03-08 | Bo Lindqvist | Speaker Diarisation at Scale",
    "2021-03-15 | Cy Varga | Building Blocks",
    "2021-03-22 | Di Marsh | Polynomial time sampling",
  ],
  "titles with a verb, an acronym or an employer in them": [
    `- 2021-03-02 - Ada Okoro - Slow mixing at depth leads to staircases
- 2021-03-09 - Bo Li - Tracking Wave Groups: A buoy study
- 2021-03-16: Cy Moretti, Bergen University, on wave groups
- 2021-03-23 - Sea surface height (SSH) - Di Park`,
    "2021-03-02 | Ada Okoro | Slow mixing at depth leads to staircases",
    "2021-03-09 | Bo Li | Tracking Wave Groups: A buoy study",
    "> 2021-03-16 | Cy Moretti | wave groups",
    "2021-03-23 | Di Park | Sea surface height (SSH)",
  ],
  "parts of a book": [
    `| 日付 | 担当 | 範囲 |
|-|-|-|
| 2021-03-02 | 田中 | 2.1~2.3 |
| 2021-03-09 | 鈴木 | [Chapter3](https://example.org/a) |`,
    "2021-03-02 | 田中 | 2.1~2.3",
    "2021-03-09 | 鈴木 | Chapter3",
  ],
  "chapters beside dates": [
    `- 2021-03-02: Chapters 1 and 2
- 2021-03-09: Chapter 3
- 2021-03-16: Chapter 4`,
    "2021-03-02 |  | Chapters 1 and 2",
    "2021-03-09 |  | Chapter 3",
    "2021-03-16 |  | Chapter 4",
  ],
  "a room, an hour or an abstract is no title": [
    `## 2021-03-02 (11h-12h)
Ada Okoro

Nansen 204
## 2021-03-09
Bo Li

3:00 PM
## 2021-03-16
Cy Moretti

We measure the swell from buoys`,
    "> 2021-03-02 | Ada Okoro |",
    "2021-03-09 | Bo Li |",
    "2021-03-16 | Cy Moretti |",
  ],
  "a link that ends a title, or takes in the name": [
    `- 2021-03-02: Ada Okoro: Mixing at the sea floor following [Munk](https://example.org/a)
- 2021-03-09: [“Rogue waves in a basin” – Bo Li](https://example.org/b)`,
    "> 2021-03-02 | Ada Okoro | Mixing at the sea floor following Munk",
    "> 2021-03-09 | Bo Li | Rogue waves in a basin",
  ],
  "a title beside a name comes before a link below": [
    `- 2021-03-02
  - Finding eddies while data is sparse - Ada Okoro
  - [Kalman filters](https://example.org/a)
- 2021-03-09
  - Rogue waves - Bo Li`,
    "> 2021-03-02 | Ada Okoro | Finding eddies while data is sparse",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
});
