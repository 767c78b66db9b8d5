import type { Element, ElementContent, Parents, Root } from "hast";
import { toString } from "hast-util-to-string";
import { visitParents } from "unist-util-visit-parents";
import { refuseLongHtml } from "./limits";
import { commonMacros, typeset } from "./typeset";

/** Grammars can be slow, and nobody reads colours on a pasted log. */
const HIGHLIGHTED_CHARACTERS = 50_000;

interface Snippet {
  language: string;
  source: string;
  id: Element["properties"]["id"];
  /** Replaces the snippet, with its <pre> if it has one. */
  replace(content: ElementContent): void;
}

function findSnippets(tree: Root) {
  const snippets: Snippet[] = [];
  visitParents(tree, { tagName: "code" }, (code: Element, ancestors: Parents[]) => {
    const language = /^language-(.+)/.exec(String(code.properties.className ?? ""))?.[1]?.toLowerCase();
    const parent = ancestors.at(-1);
    if (!language || !parent) return;
    const isBlock = parent.type === "element" && parent.tagName === "pre" && parent.children.length === 1;
    if (!isBlock && !language.endsWith("math")) return;
    const target = isBlock ? parent : code;
    snippets.push({
      language,
      source: toString(code),
      id: code.properties.id,
      replace: (content) => Object.assign(target, content),
    });
  });
  return snippets;
}

/** Typesets math and colours code. Both libraries load only when a text needs them. */
export async function renderSnippets(tree: Root) {
  const macros = commonMacros();
  let typesetCharacters = 0;
  let budget = HIGHLIGHTED_CHARACTERS;
  for (const { language, source, id, replace } of findSnippets(tree)) {
    if (language === "math" || language === "inline-math") {
      const formula = await typeset(source, language === "math", macros);
      const [content] = formula.children;
      refuseLongHtml((typesetCharacters += content?.type === "raw" ? content.value.length : 0));
      replace({ ...formula, properties: { ...formula.properties, id } });
    } else if (language !== "mermaid" && (budget -= source.length) >= 0) {
      const block = await highlight(source, language);
      if (block) replace(block);
    }
  }
}

async function highlight(source: string, lang: string) {
  const { bundledLanguages, codeToHast, createCssVariablesTheme } = await import("shiki");
  if (!Object.hasOwn(bundledLanguages, lang)) return undefined;
  const theme = createCssVariablesTheme({ variablePrefix: "--code-" });
  const { children } = await codeToHast(source.replace(/\n$/, ""), {
    lang,
    theme,
    tokenizeMaxLineLength: 1000,
  });
  return children[0] as Element;
}
