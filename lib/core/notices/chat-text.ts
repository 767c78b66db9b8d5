// Keeps a member's text from being read as markup or a mention by a chat service.

/** Gets one character, and the text that follows it. */
type Escape = (character: string, rest: string) => string;

interface Dialect {
  escape: Escape;
  /** An address is written whole, since an escape inside it would break the link. */
  link(address: string): string;
}

const ZERO_WIDTH_SPACE = "\u200b";

/** These services read `<at …>`, `<@id>` or a bare `@all` as a mention, even in plain text. */
const defuse = (character: string) =>
  character === "<" ? "＜" : character === "@" ? `@${ZERO_WIDTH_SPACE}` : character;

const SLACK_ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Mattermost takes a backslash off only some signs, and shows it before any other. */
const escapeForMattermost: Escape = (character, rest) => {
  if (/[`*{}[\]()#+\-.!_>|~]/.test(character)) return `\\${character}`;
  if (character === "\\" && !/^[a-z\d]/i.test(rest)) return "\\\\";
  const opensFormula = character === "$" && /^[^\n]*\$/.test(rest);
  const opensEntity = character === "&" && /^#?\w+;/.test(rest);
  const underlinesHeading = character === "=" && /^ *(\n|$)/.test(rest);
  return opensFormula || opensEntity || underlinesHeading
    ? `&#${character.charCodeAt(0)};`
    : defuse(character);
};

const inAngleBrackets = (address: string) => `<${address}>`;

export const DIALECTS = {
  plain: { escape: defuse, link: (address) => address },
  slack: {
    escape: (character) => SLACK_ENTITIES[character] ?? defuse(character),
    link: (address) => address.replaceAll("&", "&amp;"),
  },
  discord: {
    escape: (character) =>
      /[\\`*_~|#>$:&=+.\-[\]()!]/.test(character) ? `\\${character}` : defuse(character),
    link: inAngleBrackets,
  },
  mattermost: { escape: escapeForMattermost, link: inAngleBrackets },
} satisfies Record<string, Dialect>;

/** Within every service's limit, with room for the link: Discord takes 2,000 characters and WeCom 2,048 bytes. */
const TEXT_BYTES = 1600;

const ADDRESS_OR_CHARACTER = /(https?:\/\/[\w.:-]+(?:[/?#][\w.:/?#&=%+,;@~!-]*)?(?<![.:?,;!]))|[^]/gu;

/** Escapes a piece at a time, so that the cut falls inside no character, escape or address. */
export function fit(text: string, { escape, link }: Dialect) {
  let fitted = "";
  let bytes = 0;
  for (const { 0: piece, 1: address, index } of text.matchAll(ADDRESS_OR_CHARACTER)) {
    const escaped = address
      ? link(address.replaceAll("@", "%40"))
      : escape(piece, text.slice(index + piece.length));
    bytes += Buffer.byteLength(escaped);
    if (bytes > TEXT_BYTES) return `${fitted}…`;
    fitted += escaped;
  }
  return fitted;
}
