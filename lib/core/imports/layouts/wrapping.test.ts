// Entries that take several lines of source.
import { testLayouts } from "../testing/read";

testLayouts({
  "a long title is not joined to the authors below it": [
    `## 2021-03-01 Ada Okoro
Salt fingers and their fluxes in the deep basins of the Arctic Ocean
Cy Varga, Di Marsh and Ed Mori`,
    "2021-03-01 | Ada Okoro | Salt fingers and their fluxes in the deep basins of the Arctic Ocean",
  ],
  "values that are not indented below their labels": [
    `- 発表者:
山田太郎 (北大)
- 日時:
2021/03/01 13:00-
- 題目:
Salt fingers at depth`,
    "2021-03-01 | 山田太郎 | Salt fingers at depth",
  ],
  "papers after a line break in each presenter's item": [
    [
      "### 2021-03-01",
      "1. **Ada Okoro** [[slides](a.pdf)]  ",
      "[Salt fingers at depth](https://example.org/a)",
      "by Cy Varga and Di Marsh",
      "2. **Bo Lindqvist** [[slides](b.pdf)]  ",
      "Rogue waves in a tank",
    ].join("\n"),
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-01 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "authors, title and journal on a line each": [
    `March 1, 2021
Presenter: Ada Okoro
Paper: Varga, C., Marsh, D., Mori, E. et al.
Salt fingers at depth.
(2020) Nature 580, 10–17. [doi:10.1000/182](https://doi.org/10.1000/182)

March 8, 2021
Presenter: Bo Lindqvist
Paper: Kei Mori, Ed Tanaka et al.
Rogue waves in a tank.
(2021) bioRxiv. [doi:10.1000/183](https://doi.org/10.1000/183)`,
    "> 2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Bo Lindqvist | Rogue waves in a tank",
  ],
  "a title on the line after its authors' colon": [
    `- 1 March 2021. Ada presents: Cy Varga et al.:
Salt fingers at depth. Ocean Letters 2012: 21-26.`,
    "2021-03-01 | Ada | Salt fingers at depth",
  ],
  "a name and a date above each title": [
    `# Journal club 2021
**Ada Okoro** (Leeds), *1 March*
> Salt fingers at depth

**Bo Lindqvist** (Bergen), *8 March*
> Rogue waves in a tank`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
    "2021-03-08 | Bo Lindqvist | Rogue waves in a tank",
  ],
});
