import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { endBareLinks } from "./bare-links";
import { remarkBullets } from "./bullets";
import { remarkCalloutFences } from "./callouts";
import { refuseCostlySource, refuseDeepTree } from "./limits";
import { remarkMathSyntax } from "./math-syntax";
import { removeStandIns, withStandIns } from "./stand-ins";

const parser = unified()
  .use(remarkParse)
  // A single tilde is a range, as in 0.5~1.0.
  .use(remarkGfm, { singleTilde: false })
  .use(remarkCjkFriendly)
  .use(remarkMathSyntax)
  .use(remarkBullets)
  .freeze();

const parserOfNotes = parser().use(remarkCalloutFences).freeze();

export function parseMarkdown(source: string, { callouts = false } = {}) {
  refuseCostlySource(source);
  const tree = (callouts ? parserOfNotes : parser).parse(withStandIns(source));
  refuseDeepTree(tree);
  removeStandIns(tree);
  endBareLinks(tree);
  return tree;
}
