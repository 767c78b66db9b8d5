// Titles inside references.
import { testLayouts } from "../testing/read";

testLayouts({
  "a theme in the heading, and a citation with no address below": [
    `## 2021-03-02: What the deep sea keeps from us
- Okoro, Ada, and Bo Lindqvist. 2019. “Salt Fingers in the Tropics.” *Tide Letters* 4 (2): 11–19.
## 2021-03-09: A second look at the polar oceans
- Moretti, Cy, and Dee Varga. 2020. “Eddies Under Sea Ice.” *Tide Letters* 5 (1): 1–9.`,
    "2021-03-02 |  | Salt Fingers in the Tropics",
    "2021-03-09 |  | Eddies Under Sea Ice",
  ],
  "links by reference": [
    `* 2019-10-30: [Tidal forcing][1] - Ada Okoro\n* 2019-11-06: [Salt fingers] - Bo Lindqvist\n\n[1]: https://example.org/a\n[salt fingers]: https://example.org/b`,
    "2019-10-30 | Ada Okoro | Tidal forcing",
    "2019-11-06 | Bo Lindqvist | Salt fingers",
  ],
  "references after a verb": [
    `- 2021-03-01: Ada and Bo present: Varga et al., Tides under ice, AGU '19 Proceedings, page 4\n- 2021-03-08: Cy presents: Ines Varga, Tom Reyes: Salt fingers. Ocean Letters 2012: 14-26`,
    "2021-03-01 | Ada, Bo | Tides under ice",
    "2021-03-08 | Cy | Salt fingers",
  ],
  "a link that gives only author, year and journal": [
    `* 2021-03-01: Ada Okoro\n  [Li 2019 (Tides 57)](https://example.org/1): "Tides under ice"\n* 2021-03-08: Bo Li\n  [Moretti et al. 2020 (Waves 2)](https://example.org/2): "Salt fingers"`,
    "2021-03-01 | Ada Okoro | Tides under ice",
    "> 2021-03-08 | Bo Li | Salt fingers",
  ],
  "titles that only look like citations": [
    `|Date|Who|Paper|
|-|-|-|
|2021-03-01|Ada|Tides, Eddies and Waves: A Field Guide|
|2021-03-02|Ada|The Storm of 1953|
|2021-03-03|Ada|SO(3) Symmetry in Waves|
|2021-03-04|Ada|Ask, Attend and Answer|
|2021-03-05|Ada|Waves vs. Tides: Who Wins?|
|2021-03-06|Ada|Mr. Wave Goes to Sea|
|2021-03-08|Ada|3D Waves from 2D Images|
|2021-03-09|Ada|[No Free Lunch for Tide Models](https://example.org/a)|
|2021-03-10|Ada|Speaker Separation at Sea|
|2021-03-11|Ada|Fast, Cheap, and Deep Soundings|
|2021-03-12|Ada|**WaveNeXt**: Waves for the Next Decade|
|2021-03-13|Ada|Gene flow in *Mytilus galloprovincialis*|
|2021-03-14|Ada|Learning by Doing|`,
    "2021-03-01 | Ada | Tides, Eddies and Waves: A Field Guide",
    "2021-03-02 | Ada | The Storm of 1953",
    "2021-03-03 | Ada | SO(3) Symmetry in Waves",
    "2021-03-04 | Ada | Ask, Attend and Answer",
    "2021-03-05 | Ada | Waves vs. Tides: Who Wins?",
    "2021-03-06 | Ada | Mr. Wave Goes to Sea",
    "2021-03-08 | Ada | 3D Waves from 2D Images",
    "2021-03-09 | Ada | No Free Lunch for Tide Models",
    "2021-03-10 | Ada | Speaker Separation at Sea",
    "2021-03-11 | Ada | Fast, Cheap, and Deep Soundings",
    "2021-03-12 | Ada | WaveNeXt: Waves for the Next Decade",
    "2021-03-13 | Ada | Gene flow in Mytilus galloprovincialis",
    "2021-03-14 | Ada | Learning by Doing",
  ],
  "a credit inside the link, and a presenter after it": [
    `#### 29 October 2021
* [_Varga et. al. 2017_: **Tides Under Ice**](https://example.org/a) presented by Ada Okoro
* [_Marsh, Ito, and Reyes 2019_: **Salt Fingers**](https://example.org/b) presented by Bo Li
#### 5 November 2021
* Cy leading discussion of Varga, I., & Ito, G. (2014). Rogue waves at night. *Tide Letters*, 24(2), 152–159.`,
    "2021-10-29 | Ada Okoro | Tides Under Ice",
    "> 2021-10-29 | Bo Li | Salt Fingers",
    "> 2021-11-05 | Cy | Rogue waves at night",
  ],
  "a journal's short name after a comma": [
    `|Date|Who|Paper|
|-|-|-|
|2021-03-15|Ada|I. Varga and K. Holt, Tides under ice, J. Fluid Mech. 12 (2019)|
|2021-03-22|Self study|Varga et al preprint 2019 Salt fingers at depth|`,
    "> 2021-03-15 | Ada | Tides under ice",
    "> 2021-03-22 |  | Salt fingers at depth",
  ],
  "a link that names the authors, before the title": [
    `# Papers 2021
### March 1
[Cy Varga](https://doi.org/10.1000/182) Salt fingers at depth
### March 8
[Marsh Mori 2020](https://example.org/b) Rogue waves in a tank
### March 15
[Okoro and Lindqvist.](https://www.biorxiv.org/content/early/1) Eddy fluxes under ice`,
    "> 2021-03-01 |  | Salt fingers at depth",
    "2021-03-08 |  | Rogue waves in a tank",
    "> 2021-03-15 |  | Eddy fluxes under ice",
  ],
  "authors and a year with no stop after them": [
    `* 2021-03-01: Varga (1970) Salt fingers at depth - Ada
* 2021-03-08: Marsh et al. 2017 Rogue waves in a tank. PNAS - Bo
* 2021-03-15: Mori and Tanaka 2017. Eddy fluxes under ice. Deep Sea Res. Leader: Cy`,
    "2021-03-01 | Ada | Salt fingers at depth",
    "2021-03-08 | Bo | Rogue waves in a tank",
    "2021-03-15 | Cy | Eddy fluxes under ice",
  ],
  "a quoted title right after its year": [
    `| Day | Reading |
|-|-|
| 2021-03-02 | [Varga, Marsh, and Pike 2014 "Salt fingers at depth"](https://example.org/a) |`,
    "2021-03-02 |  | Salt fingers at depth",
  ],
});
