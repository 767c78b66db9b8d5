import type { Element } from "hast";

/** How papers write the indicator function. KaTeX's blackboard font has no digits. */
const BLACKBOARD_ONE = /\\math(?:bbm?|ds)\s*(?:\{1\}|1)/g;
const NEW_COMMAND = /\\(?:re)?newcommand\*?\s*(?:\{\s*(\\\w+)\s*\}|(\\\w+))/g;
const ONLY_DEFINES = /<semantics><mrow><\/mrow>/;

/** What common LaTeX packages add. A text's own definitions join these, and last until its end. */
export const commonMacros = () => ({
  "\\mathbbm": "\\mathbb",
  "\\mathds": "\\mathbb",
  "\\indicatorOne": "\\mathord{1\\kern-0.25em\\mathrm{l}}",
  "\\DeclareMathOperator": "\\@ifstar\\declareOperatorWithLimits\\declareOperator",
  "\\declareOperator": "\\gdef#1{\\operatorname{#2}}",
  "\\declareOperatorWithLimits": "\\gdef#1{\\operatorname*{#2}}",
});

/** KaTeX knows many names that LaTeX leaves free, such as \R, and would refuse a text's own definition of one. */
const withPackages = (tex: string) =>
  tex
    .replace(BLACKBOARD_ONE, "{\\indicatorOne}")
    .replace(
      NEW_COMMAND,
      (_, braced, bare) => `\\providecommand{${braced ?? bare}}{}\\renewcommand{${braced ?? bare}}`,
    );

/** Inside an <mi> or <mo> a browser reads tags as HTML, where `<mspace/>` stays open and swallows the rest of the page. */
const withEndTags = (html: string) => html.replace(/<mspace([^<>]*)\/>/g, "<mspace$1></mspace>");

export async function typeset(
  tex: string,
  displayMode: boolean,
  macros: Record<string, string>,
): Promise<Element> {
  const { default: katex } = await import("katex");
  // @ts-expect-error It has no types, and only adds \ce and \pu to KaTeX.
  if (/\\(?:ce|pu)\b/.test(tex)) await import("katex/contrib/mhchem");
  const className = [displayMode ? "math-display" : "math"];
  try {
    const options = { displayMode, macros, globalGroup: true, strict: false, maxSize: 50 };
    const value = withEndTags(katex.renderToString(withPackages(tex), options));
    if (ONLY_DEFINES.test(value)) return { type: "element", tagName: "span", properties: {}, children: [] };
    const properties = { className, tabIndex: displayMode ? 0 : undefined };
    return { type: "element", tagName: "span", properties, children: [{ type: "raw", value }] };
  } catch (error) {
    const properties = { className: [...className, "math-error"], title: (error as Error).message };
    return { type: "element", tagName: "code", properties, children: [{ type: "text", value: tex.trim() }] };
  }
}
