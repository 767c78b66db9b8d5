/** A quotation across a formula is not spelt as the page is, but its start will do. */
const TELLING_LENGTH = 16;

/** Where a quotation stands in an element, whatever its spaces. */
export function findQuote(root: Element, quote: string) {
  const letters: { node: Node; offset: number }[] = [];
  let text = "";
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode());) {
    for (const { 0: letter, index } of (node.textContent ?? "").matchAll(/\S/g)) {
      letters.push({ node, offset: index });
      text += letter;
    }
  }
  const whole = quote.replace(/\s|…$/g, "");
  const wanted = [whole, whole.slice(0, TELLING_LENGTH)].find((part) => text.includes(part)) ?? "";
  const first = letters[text.indexOf(wanted)];
  const last = letters[text.indexOf(wanted) + wanted.length - 1];
  if (!first || !last) return undefined;
  const range = new Range();
  range.setStart(first.node, first.offset);
  range.setEnd(last.node, last.offset + 1);
  return range;
}
