// Replacing all of a long preview would hold up typing for a second or more, so only the blocks that differ are.

/** How long the page may be kept busy at a stretch. */
const SLICE_MS = 8;

export interface Block {
  hash: string;
  /** Left out if the list has a block with this hash. */
  html?: string;
}

interface Shown {
  hash: string;
  html: string;
  /** Its nodes come after this, up to the next mark. A diagram replaces its own node, so they are not held. */
  mark: Comment;
}

function nodesOf({ mark }: Shown) {
  const nodes: ChildNode[] = [mark];
  for (let node = mark.nextSibling; node && !(node instanceof Comment); node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

export function blockList(host: HTMLElement) {
  let shown: Shown[] = [];
  host.replaceChildren();

  async function show(blocks: Block[]) {
    const htmlOf = new Map(shown.map(({ hash, html }) => [hash, html]));
    const wanted = new Set(blocks.map(({ hash }) => hash));
    const old = shown;
    const template = document.createElement("template");
    let next = 0;
    let sliceStart = performance.now();
    const dropNext = () => nodesOf(old[next++] as Shown).forEach((node) => node.remove());

    shown = [];
    for (const [index, { hash, html = htmlOf.get(hash) ?? "" }] of blocks.entries()) {
      // What is gone, and a repeat of something else, which would otherwise make all that follows look new.
      const isInTheWay = (block?: Shown) =>
        block &&
        block.hash !== hash &&
        (!wanted.has(block.hash) || old.length - next > blocks.length - index);
      while (isInTheWay(old[next])) dropNext();
      const following = old[next];
      if (following?.hash === hash) {
        shown.push(following);
        next++;
        continue;
      }
      const mark = new Comment();
      template.innerHTML = html;
      template.content.prepend(mark);
      host.insertBefore(template.content, following?.mark ?? null);
      shown.push({ hash, html, mark });
      if (performance.now() - sliceStart < SLICE_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    while (next < old.length) dropNext();
  }

  return { show, hashes: () => [...new Set(shown.map(({ hash }) => hash))] };
}
