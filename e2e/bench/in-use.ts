import { CORPUS } from "@/lib/core/testing/corpus";
import { openPages } from "./open-pages";
import { pdfSearch } from "./pdf-search";
import { firstPage, longPaper } from "./reader";
import { stalls } from "./stalls";
import { typingScenarios } from "./typing";

const SCENARIOS = {
  "open pages": openPages,
  stalls,
  ...typingScenarios,
  ...(CORPUS && {
    "reader: first page": firstPage,
    "reader: long paper": longPaper,
    "reader: search": pdfSearch,
  }),
};

/** Measures a lab in use, and prints each scenario's figures. */
export async function measureInUse(options) {
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    if (options.only && !options.only.test(name)) continue;
    console.log(`\n${name}`);
    for (const [what, figure, unit] of await scenario(options))
      console.log(`${figure.toFixed(0).padStart(8)} ${unit.padEnd(3)} ${what}`);
  }
}
