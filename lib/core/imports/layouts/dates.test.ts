// Days and years, wherever a log gives them.
import { testLayouts } from "../testing/read";

testLayouts({
  "a term's first and last day above given names": [
    `#### 1학기: 2020.03.31~2020.06.02\n1. 하람 (3/31): Tides under ice\n2. 윤슬 (4/14): Salt fingers\n3. 다온 (4/21): 3D Waves`,
    "> 2020-03-31 | 하람 | Tides under ice <2020.03.31>",
    "> 2020-04-14 | 윤슬 | Salt fingers <4/14>",
    "2020-04-21 | 다온 | 3D Waves",
  ],
  "years given only by a period in prose": [
    `# Tide club\n\nOpen to all.\n\nBring a mug.\n\nThis round runs from autumn 2021 until spring 2022.\n
| Date | Speaker | Paper |\n|-|-|-|\n| Dec 7 | Ada | Salt fingers |\n| Feb 1 | Bo | Ice shelves |`,
    "2021-12-07 | Ada | Salt fingers",
    "2022-02-01 | Bo | Ice shelves",
  ],
  "a talk over two meetings, and an item that wraps": [
    `- 2 March 2021 and 9 March 2021: Salt fingers in the tropics (Ada Okoro)
- 16 March 2021: Eddies under the ice of a warming\nocean in winter (Bo Lindqvist)`,
    "2021-03-02 | Ada Okoro | Salt fingers in the tropics",
    "2021-03-16 | Bo Lindqvist | Eddies under the ice of a warming ocean in winter",
  ],
  "a duration that looks like a date": [
    `## 第1回\n日時：2021/4/6\n時間：2.5時間\n講師：森田 葵\n題材：潮汐の数理\n
## 第2回\n日時：2021/4/13\n時間：2.5時間\n講師：星野 律\n題材：海氷と渦`,
    "2021-04-06 | 森田 葵 | 潮汐の数理",
    "2021-04-13 | 星野 律 | 海氷と渦",
  ],
  "an HTML table with no header, and a year in a row of its own": [
    `<table>\n\n<tr><td>2022</td><td></td><td></td></tr>\n
<tr><td>Jan 10</td><td>[Hearing the shape of a room. Varga (1976)](https://example.org/a)</td><td>Ada</td></tr>
<tr><td>Jan 17</td><td><a href="https://example.org/b">Vowels in noise and in quiet</a></td><td>Bo</td></tr></table>`,
    "> 2022-01-10 | Ada | Hearing the shape of a room",
    "2022-01-17 | Bo | Vowels in noise and in quiet",
  ],
  "terms of one year, newest first": [
    `Fall 2018\n---\n\nSep 5 | Ada Okoro | Tidal forcing\nSep 12 | Bo Li | Salt fingers\n\nSpring 2018\n---\n\nFeb 7 | Cy Moretti | Rogue waves`,
    "2018-09-05 | Ada Okoro | Tidal forcing",
    "2018-09-12 | Bo Li | Salt fingers",
    "2018-02-07 | Cy Moretti | Rogue waves",
  ],
  "hours before the date": [
    `- Date: 11-1 p.m., 2021/03/01\n- Paper: Tides under ice\n- Leader: Ada`,
    "2021-03-01 | Ada | Tides under ice",
  ],
  "a sentence that repeats its heading's day": [
    `## "Tides under ice" 15.03.2021\nOn Monday, March 15 at 3pm, we meet again.\n\n## "Salt fingers" 22.03.2021\nOn Monday, March 22 at 3pm, we meet again.`,
    "2021-03-15 |  | Tides under ice",
    "2021-03-22 |  | Salt fingers",
  ],
  "a list that runs backwards over new year": [
    `# 2019-2020\n- 14 Jan: Ada Okoro: Tidal forcing\n- 17 Dec: Bo Lindqvist: Salt fingers\n- 10 Dec: Cy Moretti: Eddy fluxes`,
    "2020-01-14 | Ada Okoro | Tidal forcing",
    "2019-12-17 | Bo Lindqvist | Salt fingers",
    "2019-12-10 | Cy Moretti | Eddy fluxes",
  ],
  "many spellings": [
    `|Date|Who|
|-|-|
|Mar 15, 21|Ada|
|22 March ’21|Bo|
|2021 3 29|Cy|
|Apr. 5<sup>th</sup>, 2021|Di|
|12-April-2021|Ed|
|2021.4.19-20|Flo|
|03May2021|Hal|
|May 10-11, 2021|Ivy|
|17 & 24 May 2021|Jo|`,
    "2021-03-15 | Ada |",
    "2021-03-22 | Bo |",
    "2021-03-29 | Cy |",
    "2021-04-05 | Di |",
    "2021-04-12 | Ed |",
    "2021-04-19 | Flo |",
    "2021-05-03 | Hal |",
    "2021-05-10 | Ivy |",
    "2021-05-17 | Jo |",
  ],
  "a date with its short form in the heading": [
    `### 0214: Tide Foundation Models (2021/02/14)
Presenter: Ada
### 0221: Rogue waves at night (2021/02/21)
Presenter: Bo`,
    "2021-02-14 | Ada | Tide Foundation Models",
    "2021-02-21 | Bo | Rogue waves at night",
  ],
  "a year of two digits after the month's name": [
    `|Date|Reading|Lead|
|-|-|-|
|12 Oct 17|Tides of old <br> by Varga and Marsh|Ada Okoro & <br> Bo Li|
|9 Nov 17|Salt fingers|Cy Moretti|`,
    "2017-10-12 | Ada Okoro, Bo Li | Tides of old",
    "2017-11-09 | Cy Moretti | Salt fingers",
  ],
  "year, month and day in columns of their own": [
    `Year,Month,Day,Speaker,Title
2021,3,1,Ada,Tides under ice
2021,March,8,Bo,Salt fingers`,
    "2021-03-01 | Ada | Tides under ice",
    "2021-03-08 | Bo | Salt fingers",
  ],
  "a week given as a range of days": [
    `# 2022 스터디
|주차|기간|주제|발표|
|-|-|-|-|
|1|03.14 ~ 03.20|Tides|서하람|
|2|03.21 ~ 03.27|Eddies|채율|`,
    "2022-03-14 | 서하람 | Tides",
    "2022-03-21 | 채율 | Eddies",
  ],
  "a date that was moved": [
    `|Date|Presenter|Paper|
|-|-|-|
|~~2021-03-01~~ 2021-03-02|~~Bo~~ Ada|Tides under ice|
|2021-03-08 (online)|Bo*|Salt fingers ⭐|
|2021-03-15|✅ Cy|🔥 Rogue waves|
|2021-03-22|Di (tentative)|TBD - something on eddies|`,
    "2021-03-02 | Ada | Tides under ice",
    "2021-03-08 | Bo | Salt fingers",
    "2021-03-15 | Cy | Rogue waves",
    "> 2021-03-22 | Di | TBD - something on eddies",
  ],
  "a date with no year at the end of each item": [
    `## Fall 2021
1. [Tides under ice](https://example.org/a) - Ada (Sep 7)
2. [Salt fingers](https://example.org/b) - Bo (Sep 14)
3. [Rogue waves](https://example.org/c), presented by Cy on Sep 21`,
    "2021-09-07 | Ada | Tides under ice",
    "2021-09-14 | Bo | Salt fingers",
    "2021-09-21 | Cy | Rogue waves",
  ],
  "a year that only the weekdays and a sentence give": [
    `# Tide club

We meet on Mondays in Spring 2021.

- March 1: Ada Okoro: Tides under ice
- March 8: Bo Li: Salt fingers`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "2021-03-08 | Bo Li | Salt fingers",
  ],
  "a misspelt month after its day": [
    `Date,Speaker,Title\n31 Januari 2023,Ada,Tides`,
    "2023-01-31 | Ada | Tides",
  ],
  "a paper's year in a heading is not the meeting's": [
    `# 2021
## March 1: Ada presents Varga et al. (2019)
Salt fingers at depth
## March 8: Rogue waves in a tank (JFM 2012)
Presenter: Bo`,
    "2021-03-01 | Ada | Salt fingers at depth",
    "2021-03-08 | Bo | Rogue waves in a tank",
  ],
  "nor is it when the date is below, and no other year is given": [
    `# Reading
## Salt fingers at depth (CVPR 2019)
Date: March 1
Presenter: Ada
## Rogue waves in a tank (Varga, 2012)
Date: March 8
Presenter: Bo`,
    "| Ada | Salt fingers at depth",
    "| Bo | Rogue waves in a tank",
  ],
  "four digits, and a long pause within the year": [
    `# 2021
- 0301 王伟：Salt fingers at depth
- 0308 李娜：Rogue waves in a tank
- 0315 张强：Eddy fluxes under ice
- 1011 刘洋：Tides`,
    "> 2021-03-01 | 王伟 | Salt fingers at depth <0301>",
    "2021-03-08 | 李娜 | Rogue waves in a tank",
    "2021-03-15 | 张强 | Eddy fluxes under ice",
    "2021-10-11 | 刘洋 | Tides",
  ],
  "two letters of a month swapped": [
    `- Januray 18, 2021: Ada Okoro, "Salt fingers at depth"`,
    "2021-01-18 | Ada Okoro | Salt fingers at depth",
  ],
  "a span of hours with dots": [
    `**March 1st 2021, 3.30pm-4.30pm** Ada Okoro: Salt fingers at depth`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
  ],
  "days that are lined up, a mistyped month, and a short year": [
    `### 21.3.23
Ada Okoro: Salt fingers
### 21.3.30
Bo Li: Rogue waves
### 21.4.6
Cy Moretti: Eddy fluxes
### August     3, 2021
Di Park: Tides
### Sebtember, 7th 2021
Mia Holm: Ice shelves`,
    "2021-03-23 | Ada Okoro | Salt fingers",
    "2021-03-30 | Bo Li | Rogue waves",
    "2021-04-06 | Cy Moretti | Eddy fluxes",
    "2021-08-03 | Di Park | Tides",
    "2021-09-07 | Mia Holm | Ice shelves",
  ],
  "a short year that later rows leave out": [
    `| 발표일 | 발표자 | 주제 |
|-|-|-|
| 21.03.02 | 김민수 | 해류 |
| 03.09 | 이서연 | 해빙 |
| 03.16 | 박지훈 | 조석 |`,
    "2021-03-02 | 김민수 | 해류",
    "2021-03-09 | 이서연 | 해빙",
    "2021-03-16 | 박지훈 | 조석",
  ],
  "a mistyped month with no year, and a comma after a month": [
    `## 2021
| Date | Presenter | Topic |
|-|-|-|
| Febrary 23 | Ada | Salt fingers |
| March, 2 | Bo | Rogue waves |`,
    "2021-02-23 | Ada | Salt fingers",
    "2021-03-02 | Bo | Rogue waves",
  ],
  "a short year that later rows leave out, in English": [
    `| Date | Presenter | Topic |
|-|-|-|
| 21.03.02 | Ada | Salt fingers |
| 03.09 | Bo | Rogue waves |
| 03.16 | Cy | Eddy fluxes |`,
    "2021-03-02 | Ada | Salt fingers",
    "2021-03-09 | Bo | Rogue waves",
    "2021-03-16 | Cy | Eddy fluxes",
  ],
});
