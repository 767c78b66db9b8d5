export const paths = {
  session: (id: string) => `/sessions/${id}`,
  note: (id: string) => `/notes/${id}`,
  noteNamed: (title: string) => `/notes/named?title=${encodeURIComponent(title)}`,
  editNote: (id: string) => `/notes/${id}/edit`,
  choosePaper: (id: string) => `/notes/${id}/edit?choose=paper`,
  changePaper: (id: string, paperId: string) => `/notes/${id}/edit?choose=${paperId}`,
  history: (id: string) => `/notes/${id}/history`,
  meeting: (id: string) => `/sessions/${id}/meeting`,
  /** A question, comment or takeaway, scrolled to on its note's page. */
  remark: (noteId: string, id: string) => `/notes/${noteId}#${id}`,
  person: (id: string) => `/people/${id}`,
  portrait: (id: string) => `/pictures/person/${id}`,
  paper: (id: string) => `/papers/${id}`,
  read: (paperId: string) => `/papers/${paperId}/read`,
  /** One version of a paper's PDF. */
  pdf: (id: string, name: string) => `/pdfs/${id}/${encodeURIComponent(name)}`,
  markedPdf: (fileId: string) => `/pdfs/${fileId}/with/marks`,
  firstPage: (fileId: string, size: "small" | "large") => `/pictures/${size}/${fileId}`,
  figure: (markId: string) => `/pictures/figure/${markId}`,
  year: (year: number) => `/log/${year}`,
  file: (id: string, name: string) => `/files/${id}/${encodeURIComponent(name)}`,
};

/** The ids of a note's parts on a page. */
export const anchors = {
  readingList: "reading-list",
  suggestions: "suggestions",
  summary: (noteId: string) => `summary-${noteId}`,
  takeaways: (noteId: string) => `takeaways-${noteId}`,
  questions: (noteId: string) => `questions-${noteId}`,
  ask: (noteId: string) => `ask-${noteId}`,
};

/** A path with the query parameters that have a value. */
export function withQuery(path: string, parameters: Record<string, string | number | null | undefined>) {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Where to go after signing in: the given path if it stays on this site, else home. */
export function localPath(target: string | null | undefined) {
  const site = "http://site.invalid";
  if (!target?.startsWith("/") || !URL.canParse(target, site)) return "/";
  const { origin, pathname, search, hash } = new URL(target, site);
  return origin === site && !pathname.startsWith("//") ? pathname + search + hash : "/";
}

export const isSvg = (fileName: string) => /\.svg$/i.test(fileName);

/** The reader, with what is asked there going to this note. */
export const readPath = (paperId: string, noteId?: string) =>
  withQuery(paths.read(paperId), { note: noteId });
