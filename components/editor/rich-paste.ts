/** Code editors also put HTML on the clipboard, but only of coloured spans, and their plain text is the better copy. */
const HAS_STRUCTURE = /<(h[1-6]|ul|ol|table|blockquote|strong|b|em|i|math|img|a)[\s>]/i;
/** A page that shows a file's source lays it out as a table. */
const IS_SOURCE = /\]\(https?:|^\|? ?:?-{3,}:? ?\||^- [a-z_]+: .*\r?\n +[a-z_]+:/m;

export const isBareLink = (text: string) => /^https?:\S+$/.test(text);

/** What was copied from a page or a document, as Markdown. Undefined where its plain text is the better copy. */
export function richPaste(clipboard: DataTransfer) {
  const html = clipboard.getData("text/html");
  const plain = clipboard.getData("text/plain");
  if (!plain || isBareLink(plain) || IS_SOURCE.test(plain) || !HAS_STRUCTURE.test(html)) return undefined;
  return import("@/lib/core/markdown/from-html")
    .then(({ markdownFromHtml }) => markdownFromHtml(html) || plain)
    .catch(() => plain);
}
