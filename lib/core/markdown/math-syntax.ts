// Finds TeX before Markdown can take its underscores and backslashes. remark-math is not used because it
// reads prices as math, drops what follows an opening $$, and knows neither \( \) nor \[ \].
import type { Extension as TreeExtension, Handle } from "mdast-util-from-markdown";
import type { Code, Construct, Extension, State } from "micromark-util-types";
import type { Processor } from "unified";
import { DEFINITION, ENVIRONMENT, isMath } from "./formulas";

declare module "micromark-util-types" {
  interface TokenTypeMap {
    mathSpan: "mathSpan";
    mathBlock: "mathBlock";
    mathText: "mathText";
  }
}

const DOLLAR = 36;
const BACKSLASH = 92;
const CLOSERS = new Map([
  ["$", "$"],
  ["$$", "$$"],
  ["\\(", "\\)"],
  ["\\[", "\\]"],
]);

// Micromark gives line endings and tabs negative codes.
const isLineEnding = (code: Code) => code !== null && code < -2;
const characterOf = (code: number) => (code < -2 ? "\n" : code < 0 ? " " : String.fromCharCode(code));
const LONGEST_OPENER = "\\begin{eqnarray*}".length;

const closerOf = (opener: string) => CLOSERS.get(opener) ?? opener.replace("begin", "end");

/** Math within a paragraph. */
const mathSpan: Construct = {
  name: "mathSpan",
  tokenize(effects, ok, nok) {
    let opener = "";
    let text = "";
    let lastToken = "";

    const start: State = (code) => {
      effects.enter("mathSpan");
      effects.enter("mathText");
      effects.consume(code);
      return code === DOLLAR ? afterDollar : afterBackslash;
    };
    const afterDollar: State = (code) => {
      opener = code === DOLLAR ? "$$" : "$";
      if (code !== DOLLAR) return inside(code);
      effects.consume(code);
      return inside;
    };
    const afterBackslash: State = (code) => {
      if (code === null || isLineEnding(code)) return nok(code);
      opener = (opener || "\\") + characterOf(code);
      const isWhole = CLOSERS.has(opener) || ENVIRONMENT.test(opener);
      if (!isWhole && (!opener.startsWith("\\b") || opener.length > LONGEST_OPENER)) return nok(code);
      effects.consume(code);
      return isWhole ? inside : afterBackslash;
    };
    const inside: State = (code) => {
      const closer = closerOf(opener);
      if (lastToken === closer) {
        if (!isMath(opener, text.slice(0, -closer.length), code === null ? "" : characterOf(code)))
          return nok(code);
        effects.exit("mathText");
        effects.exit("mathSpan");
        return ok(code);
      }
      // Giving up at the next opener keeps the search linear.
      if (code === null || lastToken === opener) return nok(code);
      const character = characterOf(code);
      const continuesToken =
        lastToken === "\\" ||
        (lastToken === "$" && character === "$") ||
        (lastToken.length > 1 && [opener, closer].some((token) => token.startsWith(lastToken + character)));
      lastToken = continuesToken ? lastToken + character : character;
      text += character;
      if (!isLineEnding(code)) {
        effects.consume(code);
        return inside;
      }
      effects.exit("mathText");
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return (next) => {
        if (next === null) return nok(next);
        effects.enter("mathText");
        return inside(next);
      };
    };
    return start;
  },
};

/** Whether the next line is still inside the list item or quotation that holds the block. */
const lineInSameContainer: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    return (code) => {
      effects.enter("lineEnding");
      effects.consume(code);
      effects.exit("lineEnding");
      return (next) => (this.parser.lazy[this.now().line] ? nok(next) : ok(next));
    };
  },
};

/** Math that opens on a line of its own. Like fenced code, it may hold lines that look like lists or headings. */
const mathBlock: Construct = {
  name: "mathBlock",
  concrete: true,
  tokenize(effects, ok, nok) {
    let closer: string | undefined;
    let line = "";

    const lineStart: State = (code) => {
      line = "";
      if (code === null || isLineEnding(code)) return lineEnd(code);
      effects.enter("mathText");
      return inLine(code);
    };
    const inLine: State = (code) => {
      if (code === null || isLineEnding(code)) {
        effects.exit("mathText");
        return lineEnd(code);
      }
      line += characterOf(code);
      effects.consume(code);
      return inLine;
    };
    const lineEnd: State = (code) => {
      if (closer ? line.trimEnd().endsWith(closer) : DEFINITION.test(line)) return end(code);
      if (!closer) {
        const opener = ["$$", "\\["].includes(line.trim()) ? line.trim() : ENVIRONMENT.exec(line)?.[0];
        // One that also closes on this line is a span.
        if (!opener || line.includes(closerOf(opener), opener.length)) return nok(code);
        closer = closerOf(opener);
      }
      if (this.interrupt) return ok(code);
      return code === null ? end(code) : effects.attempt(lineInSameContainer, lineStart, end)(code);
    };
    const end: State = (code) => {
      effects.exit("mathBlock");
      return ok(code);
    };
    return (code) => {
      effects.enter("mathBlock");
      return lineStart(code);
    };
  },
};

const syntax: Extension = {
  text: { [DOLLAR]: mathSpan, [BACKSLASH]: mathSpan },
  flow: { [DOLLAR]: mathBlock, [BACKSLASH]: mathBlock },
};

const collect: Handle = function () {
  this.buffer();
};

/** Math becomes code in a language of its own, which is also how GitHub's fenced form arrives. */
const addNode: Handle = function (token) {
  const source = this.resume().trim();
  const opener = /^(?:\$\$?|\\[([])/.exec(source)?.[0] ?? "";
  const isDisplay = opener !== "$" && opener !== "\\(";
  const closer = closerOf(opener);
  const value = source.slice(
    opener.length,
    source.endsWith(closer) ? source.length - closer.length : undefined,
  );
  const className = [isDisplay ? "language-math" : "language-inline-math"];
  this.enter(
    token.type === "mathBlock"
      ? { type: "code", lang: "math", value }
      : { type: "inlineCode", value: value.replace(/^`(.*)`$/s, "$1"), data: { hProperties: { className } } },
    token,
  );
  this.exit(token);
};

const tree: TreeExtension = {
  enter: {
    mathSpan: collect,
    mathBlock: collect,
    mathText(token) {
      this.config.enter.data?.call(this, token);
      this.config.exit.data?.call(this, token);
    },
  },
  exit: { mathSpan: addNode, mathBlock: addNode },
};

export function remarkMathSyntax(this: Processor) {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(syntax);
  (data.fromMarkdownExtensions ??= []).push(tree);
}
