/** Raise this when the same Markdown would give other HTML: stored HTML is then rendered again at start. */
export const RENDERER_VERSION = 4;

export interface Rendered {
  html: string;
  /** The titles in [[links]]. */
  links: string[];
  /** The text after each @. */
  mentions: string[];
}

/** `scope` prefixes the ids of headings and footnotes, so that several texts can share a page. */
export type Render = (source: string, scope: string) => Promise<Rendered>;
