// Talks that are announced or recalled in sentences.
import { testLayouts } from "../testing/read";

testLayouts({
  "a presenter in mid-sentence": [
    `## Meetup 4: 8 March 2021\nCome on Monday, when Bo Lindqvist will be taking us through the paper "Rogue waves in a tank" by Varga and Marsh.\n\n## Meetup 3: 1 March 2021\nWe are glad to have Ada Okoro presenting on "Salt fingers at depth". Bring tea.\n\n## Meetup 2: 15 February 2021\nOur guest is Cy Moretti, who will present [Eddy fluxes under ice](https://example.org/b).`,
    "> 2021-03-08 | Bo Lindqvist | Rogue waves in a tank",
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
    "> 2021-02-15 | Cy Moretti | Eddy fluxes under ice",
  ],
  "an author in mid-sentence": [
    `## 2021-03-01\nPaper: Salt fingers\nA later study by Ines Varga presents "Double diffusion revisited".\n## 2021-03-08\nPaper: Rogue waves`,
    "> 2021-03-01 |  | Salt fingers",
    "2021-03-08 |  | Rogue waves",
  ],
  "a post that is titled after the meeting": [
    `---\ntitle: March meetup\ndate: 2021-03-01\n---\nWelcome back! This month Ada Okoro walked us through [Salt fingers at depth](https://example.org/a), an old favourite.`,
    "2021-03-01 | Ada Okoro | Salt fingers at depth",
  ],
  "a teaser above the cited paper": [
    `### 2. "Pass the salt" 15.03.2021\nThe talk is led by our new postdoc Dr. Ada Okoro.\n\n[1] I. Varga, et al. ["Salt fingers in the deep sea"](https://arxiv.org/abs/2101.00001)\n\n### 1. "Making waves" 22.02.2021\n[1] T. Marsh, et al. ["Rogue waves in a tank"](https://arxiv.org/abs/2101.00002)`,
    "> 2021-03-15 | Ada Okoro | Salt fingers in the deep sea",
    "2021-02-22 |  | Rogue waves in a tank",
  ],
  "whoever picked the paper, and a name after a citation": [
    `# 2018\n- Feb 12: Varga, I., & Marsh, T. (2017). Tidal mixing of heat. Nature, 3, 1-2. (Bo)\n- Feb 19: Paper: [Tides](https://example.org/a), picked by Cy\n- Feb 26: Rogue waves <i>by Ada Okoro</i>`,
    "> 2018-02-12 | Bo | Tidal mixing of heat",
    "2018-02-19 | Cy | Tides",
    "2018-02-26 | Ada Okoro | Rogue waves",
  ],
  "a lab's news in Chinese": [
    `2021年3月1日，课题组召开例会，岑以舟同学作了题为“图上的对比学习”的报告。\n\n2021年3月8日，博士生燕南乔分享了论文《Rogue waves in a tank》，大家进行了讨论。`,
    "> 2021-03-01 | 岑以舟 | 图上的对比学习",
    "> 2021-03-08 | 燕南乔 | Rogue waves in a tank",
  ],
  "thanks for presenting": [
    `### 2021-03-01
We discussed [Salt fingers at depth](https://example.org/a). Thanks to Ada for presenting!`,
    "> 2021-03-01 | Ada | Salt fingers at depth",
  ],
});
