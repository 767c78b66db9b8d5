// Sites whose links name a paper by an id of the site's own, and hold no DOI.

/** Each pattern reads a link's host, path and query. `id` puts together what it found, and is safe in an address. */
const PAGES = [
  {
    site: "openReview",
    pattern: /^openreview\.net\/(?:forum|pdf|attachment)\?(?:.*&)?id=([\w-]{6,40})(?:&|$)/,
    id: "$1",
  },
  {
    site: "pmc",
    pattern:
      /^(?:pmc\.ncbi\.nlm\.nih\.gov\/articles|ncbi\.nlm\.nih\.gov(?:\/labs)?\/pmc\/articles|europepmc\.org\/(?:articles|article\/pmc))\/PMC(\d{1,9})(?!\d)/i,
    id: "$1",
  },
  {
    site: "pmlr",
    pattern: /^proceedings\.mlr\.press\/([vr]\d{1,4})\/(?!assets\b|index\b)([\w-]{1,80})(?:[./?]|$)/,
    id: "$1/$2",
  },
  {
    site: "cvf",
    pattern:
      /^openaccess\.thecvf\.com\/(content\w{0,30}(?:\/[\w-]{1,60}){0,2})\/(?:html|papers)\/((?:[\w-]{1,60}\/)?[\w%-][\w%.-]{0,300}_paper)\.(?:html|pdf)/,
    id: "$1/html/$2",
  },
  {
    site: "neurips",
    pattern:
      /^(?:papers|proceedings)\.n(?:eur)?ips\.cc\/(?:paper_files\/)?paper\/(\d{4})\/(?:hash|file)\/([\da-f]{32})-(?:Abstract|Paper)(-\w{1,60})?\./,
    id: "paper_files/paper/$1/hash/$2-Abstract$3.html",
  },
  {
    site: "neurips",
    pattern: /^(?:papers|proceedings)\.n(?:eur)?ips\.cc\/paper\/(\d{1,5}-[\w-]{1,200})/,
    id: "paper/$1",
  },
  {
    site: "ieee",
    pattern:
      /^ieeexplore\.ieee\.org\/(?:(?:abstract\/)?document\/|.*[?&]arnumber=|iel\w+\/\d+\/\d+\/)0*(\d{1,10})(?!\d)/,
    id: "$1",
  },
  // Elsevier's item identifier, which Cell and The Lancet write with punctuation.
  {
    site: "elsevier",
    pattern:
      /^(?:cell\.com|thelancet\.com|sciencedirect\.com|linkinghub\.elsevier\.com)\/.*?(?:\/|pii=)(?:PII)?S(\d{4})-?(\d{3}[\dX])\(?(\d\d)\)?(\d{5})-?([\dX])(?!\d)/,
    id: "S$1$2$3$4$5",
  },
  {
    site: "ads",
    pattern: /^(?:(?:ui\.)?adsabs\.harvard\.edu|scixplorer\.org)\/#?abs\/(\d{4}[\w.&]{15})(?:[/?]|$)/,
    id: "$1",
  },
] as const;

export interface SitePage {
  site: (typeof PAGES)[number]["site"];
  id: string;
}

/** The paper that a link to one of these sites names, whether it leads to its page or to its PDF. */
export function pageAt(link: string | null | undefined): SitePage | null {
  if (!link || !URL.canParse(link)) return null;
  const { hostname, pathname, search, hash } = new URL(link);
  const address =
    `${hostname.replace(/^www\./, "")}${pathname}${search}${pathname === "/" ? hash : ""}`.replace(
      /%2[689]/g,
      decodeURIComponent,
    );
  for (const { site, pattern, id } of PAGES) {
    const found = pattern.exec(address)?.[0];
    if (found) return { site, id: found.replace(pattern, id) };
  }
  return null;
}
