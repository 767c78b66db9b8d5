// Characters that a search takes for one another: katakana and hiragana, and the traditional, simplified and
// Japanese forms of a Han character, from OpenCC's tables.
import japanese from "opencc-js/dict/JPShinjitaiCharacters";
import traditional from "opencc-js/dict/TSCharacters";
import taiwanese from "opencc-js/dict/TWVariantsRev";

const kana = Array.from({ length: 86 }, (_, at) => String.fromCharCode(0x3041 + at, 0x20, 0x30a1 + at));
const pairs = [traditional, japanese, taiwanese].flatMap((table) => table.split("|")).concat(kana);

const families = new Map<string, string>();
for (const pair of pairs) {
  // Rarer characters take two UTF-16 units, and the sieve reads one at a time.
  const members = pair.split(" ").filter((character) => character.length === 1);
  const family = [...new Set(members.map(formsOfCharacter).join(""))].join("");
  for (const member of family) families.set(member, family);
}

export function formsOfCharacter(character: string) {
  return families.get(character) ?? character;
}

/** For each UTF-16 unit, the one that stands for all its forms. */
export const COMMON_FORM = Uint16Array.from({ length: 0x10000 }, (_, code) => code);
for (const [member, family] of families) COMMON_FORM[member.charCodeAt(0)] = family.charCodeAt(0);

/** For a character class: the hyphens that may stand inside a word, and the ends of a formula, as in `$\beta$-VAE`. */
export const JOINERS = String.raw`\\)$‐–-`;
