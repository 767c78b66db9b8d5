/** Each is far above real use. Lengths count UTF-16 units, as `maxlength` does. */
export const LIMITS = {
  name: 100,
  title: 500,
  summary: 600_000,
  remark: 20_000,
  shortestPassword: 8,
  longestPassword: 200,
  requestBytes: 4_000_000,
  inputDepth: 16,
  readingList: 2000,
  pageSize: 200,
  markdownNesting: 40,
  marksPerParagraph: 3000,
  renderedCharacters: 5_000_000,
  renderSeconds: 30,
} as const;
