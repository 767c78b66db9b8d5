// Text that was copied from a page, and has lost its links and the marks of its headings.
import { testLayouts } from "../testing/read";

testLayouts({
  "a time below each date": [
    `Date	Title	Speaker
Mar 2, 2021
(3pm)	Salt fingers	Ada Okoro
Mar 9, 2021
(4pm)	Rogue waves	Bo Li`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "a table under each labelled date": [
    `2021年の記録
第1回勉強会
日時：2021/3/2
タイトル	発表者
海流の観測	田中
第2回勉強会
日時：2021/3/9
タイトル	発表者
海氷の融解	鈴木`,
    "2021-03-02 | 田中 | 海流の観測",
    "2021-03-09 | 鈴木 | 海氷の融解",
  ],
  "more papers of a talk, in a table under a bare date": [
    `2021/3/2
Speaker	Paper
Ada Okoro	Salt fingers at depth
-	Staircases in the thermocline

2021/3/9
Speaker	Paper
Bo Li	Rogue waves`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "labels that run together on one line": [
    `## Salt fingers at depth
Speaker: Ada Okoro Date: 2 March 2021
## Rogue waves
Speaker: Bo Li Affiliation: Bergen Date: 9 March 2021`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "each title a paragraph above its labels": [
    `Salt fingers at depth

Speaker: Ada Okoro
Date: 2 March 2021

Layers form where warm water lies on cold.

Eddies under the sea ice

Speaker: Bo Li
Date: 9 March 2021

They last for years.`,
    "> 2021-03-02 | Ada Okoro | Salt fingers at depth",
    "> 2021-03-09 | Bo Li | Eddies under the sea ice",
  ],
  "headings between the entries": [
    `Upcoming
2021-03-16 - TBA - Cy Moretti
Past talks
2021-03-09 - Rogue waves - Bo Li
February
2021-02-23 - Salt fingers - Ada Okoro`,
    "2021-03-16 | Cy Moretti |",
    "2021-03-09 | Bo Li | Rogue waves",
    "2021-02-23 | Ada Okoro | Salt fingers",
  ],
  "the term nearest to a table gives its year": [
    `Seminar
Sea ice (Fall 2022)
To be announced.
Ocean mixing (Spring 2021)
Date	Speaker	Topic
Mar 2	Ada Okoro	Salt fingers
Mar 9	Bo Li	Rogue waves`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "a meeting headed with no gap above it": [
    `Journal club
Meeting 2021-03-02
Title: Salt fingers
Presenter: Ada Okoro
Meeting 2021-03-09
Title: Rogue waves
Presenter: Bo Li`,
    "2021-03-02 | Ada Okoro | Salt fingers",
    "2021-03-09 | Bo Li | Rogue waves",
  ],
  "titles with their dates in brackets": [
    `Reading group
Salt fingers at depth (2021-03-02)
Eddies under the sea ice (2021-03-09)
Rogue waves in a basin (2021-03-16)`,
    "2021-03-02 |  | Salt fingers at depth",
    "2021-03-09 |  | Eddies under the sea ice",
    "2021-03-16 |  | Rogue waves in a basin",
  ],
  "the words of links around a title": [
    `Date	Speaker	Paper
2021-03-02	Ada	Varga 2019 Salt fingers in the deep tropics
2021-03-09	Bo	"Rogue waves in a basin" doi:10.1000/waves.7`,
    "2021-03-02 | Ada | Salt fingers in the deep tropics",
    "2021-03-09 | Bo | Rogue waves in a basin",
  ],
  "a remark above a table is no header": [
    `해양 스터디
매주 화요일
1시간 과제 + 1시간 발표
과제는 미리 준비한다.
내용	날짜	발표자
해류	2021-03-02	김민수
해빙	2021-03-09	이서연`,
    "2021-03-02 | 김민수 | 해류",
    "2021-03-09 | 이서연 | 해빙",
  ],
  "authors on a line of their own": [
    `2021-03-02
Ada Okoro
Salt fingers at depth
by Lena Varga, Tom Marsh, Jon Pike
Staircases in the thermocline
by Eva Lund, Ola Berg, Ian Reyes
2021-03-09
Bo Li
Eddies under the sea ice
by Mia Holm, Ian Reyes, Ola Berg`,
    "2021-03-02 | Ada Okoro | Salt fingers at depth",
    "2021-03-09 | Bo Li | Eddies under the sea ice",
  ],
  "an issue that was pasted with its links": [
    `# Paper club 2021-03-02

### **[ada](https://example.org/ada)** commented [Mar 1, 2021](https://example.org/1)

Add your papers below.

### **[bo-li](https://example.org/bo-li)** commented [Mar 2, 2021](https://example.org/2)

## [Rogue waves in a basin](https://example.org/a)

They focus.`,
    "2021-03-02 | bo-li | Rogue waves in a basin",
  ],
});
