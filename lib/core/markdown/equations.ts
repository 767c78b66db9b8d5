// Numbers equations as LaTeX would, and links \eqref to them. KaTeX's own numbers are a CSS counter, which
// runs on through every note of a page and which nothing can refer to.
import type { Code, InlineCode, Link, Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { visit } from "unist-util-visit";

const LABEL = /\\label\s*\{([^{}]*)\}/g;
const REFERENCE = /\\(eq)?ref\s*\{([^{}]{1,100})\}/g;
const OWN_TAG = /\\tag\*?\s*\{([^{}]*)\}/;
const UNNUMBERED = /\\no(?:number|tag)\b/;
const NUMBERED_BY_ROW =
  /^(.*?)\\begin\{(equation|align|alignat|flalign|eqnarray|gather|multline)(\*?)\}(.*)\\end\{\2\*?\}(.*)$/s;

/** The nearest that KaTeX has. */
const SUBSTITUTES: Record<string, string> = { flalign: "align", eqnarray: "align", multline: "gather" };

type Formula = Code | InlineCode;

const classOf = (node: Formula) =>
  node.type === "code" ? `language-${node.lang}` : String(node.data?.hProperties?.className);

/** An environment's rows, each with the break that ends it. Breaks in a nested environment or group do not count. */
function rowsOf(body: string) {
  const rows = [""];
  let depth = 0;
  for (const [token] of body.matchAll(/\\begin\b|\\end\b|\\\\(?:\[[^\]]*\])?|\\.|[{}]|[^\\{}]+/gs)) {
    if (token === "{" || token === "\\begin") depth++;
    if (token === "}" || token === "\\end") depth--;
    if (!depth && token.startsWith("\\\\")) rows.push(token, "");
    else rows[rows.length - 1] += token;
  }
  return rows;
}

export function numberEquations(tree: Root) {
  const formulas: Formula[] = [];
  visit(tree, (node) => {
    if ((node.type === "code" || node.type === "inlineCode") && classOf(node).endsWith("math"))
      formulas.push(node);
  });
  const targets = new Map<string, { number: string; id: string }>();
  let count = 0;

  function numberRow(row: string, formula: Formula, isNumbered: boolean) {
    const labels = [...row.matchAll(LABEL)].map(([, label = ""]) => label.trim());
    const bare = row.replace(LABEL, "");
    const ownTag = OWN_TAG.exec(row)?.[1];
    if (!ownTag && !labels.length && (!isNumbered || !bare.trim() || UNNUMBERED.test(row))) return bare;
    const number = ownTag ?? String(++count);
    for (const label of labels) {
      const properties = ((formula.data ??= {}).hProperties ??= {});
      targets.set(label, { number, id: String((properties.id ??= `equation-${targets.size + 1}`)) });
    }
    return ownTag ? bare : `${bare.replace(UNNUMBERED, "")}\n\\tag{${number}}`;
  }

  for (const formula of formulas) {
    const [, before, name = "", star, body = "", after] = NUMBERED_BY_ROW.exec(formula.value) ?? [];
    if (!name) {
      const isSetApart = classOf(formula) === "language-math";
      formula.value = isSetApart
        ? numberRow(formula.value, formula, false)
        : formula.value.replace(LABEL, "");
      continue;
    }
    const parts = name === "equation" || name === "multline" ? [body] : rowsOf(body);
    const rows = parts.map((part, index) => (index % 2 ? part : numberRow(part, formula, !star)));
    const environment = `{${SUBSTITUTES[name] ?? name}*}`;
    formula.value = `${before}\\begin${environment}${rows.join("")}\\end${environment}${after}`;
    // These cannot be typeset within a line, whichever dollars they were given.
    if (formula.type === "inlineCode")
      Object.assign(formula.data?.hProperties ?? {}, { className: ["language-math"] });
  }

  function linkTo(_whole: string, isEqref: string | undefined, label: string): Link | false {
    const target = targets.get(label.trim());
    if (!target) return false;
    const value = isEqref ? `(${target.number})` : target.number;
    return { type: "link", url: `#${target.id}`, children: [{ type: "text", value }] };
  }

  for (const formula of formulas) {
    const isOnlyReference = formula.type === "inlineCode" && !formula.value.replace(REFERENCE, "").trim();
    if (isOnlyReference) Object.assign(formula, { type: "text", data: undefined });
    else
      formula.value = formula.value.replace(REFERENCE, (_whole, isEqref, label: string) => {
        const number = targets.get(label.trim())?.number ?? "??";
        return `\\text{${isEqref ? `(${number})` : number}}`;
      });
  }
  if (targets.size) findAndReplace(tree, [REFERENCE, linkTo], { ignore: ["link", "linkReference"] });
}
