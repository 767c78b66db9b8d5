// DOIs, arXiv and PubMed ids and links, wherever they stand in a text.
import { percentDecoded } from "../text";
import { combine, type PaperDetails } from "./details";
import { withoutLibraryProxy } from "./library-proxy";
import { pageAt } from "./sites";

type Found = Partial<PaperDetails>;

const ARXIV_ID = String.raw`(\d{2}(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z]{2,8}(?:-[a-z]{2,4})?(?:\.[a-z-]{2,9})?/\d{7})(?:v\d{1,3})?(?!\d)`;
const WHOLE_ARXIV_ID = new RegExp(`^(?:arxiv:)?${ARXIV_ID}(?:\\.pdf)?/?$`, "i");
/** Addresses end at a space or at CJK punctuation, which is typed with no space before it. */
const RUN = String.raw`[^\s"“”，。；、（）【】「」《》]`;
const MENTION = new RegExp(
  [
    String.raw`(?<link>(?:https?://|(?<![\w.@/-])(?:www\.|(?:(?:[a-z]{2,20}\.){1,4}(?:com|org|edu|gov)|openreview\.net|proceedings\.mlr\.press|(?:papers|proceedings)\.n(?:eur)?ips\.cc)/))${RUN}+)`,
    String.raw`(?:\bdoi ?[:：]? ?)?(?<![\w.])(?<doi>10\.\d{4,9}/${RUN}+)`,
    String.raw`(?:\barxiv ?[:：]? ?|\babs/)(?<arxivId>${ARXIV_ID})(?: ?\[[a-z.-]{2,20}\])?`,
    String.raw`\b(?:pmid|pubmed(?: id)?) ?[:：]? ?(?<pmid>\d{1,9})\b`,
  ].join("|"),
  "gi",
);

const OPENERS: Record<string, string> = { ")": "(", "]": "[", ">": "<", "}": "{" };

/** Drops the sentence's punctuation from the end of an address. Brackets that it opened itself stay. */
function withoutPunctuation(address: string) {
  const count = (character: string) => address.split(character).length - 1;
  const surplus = new Map(
    Object.entries(OPENERS).map(([close, open]) => [close, count(close) - count(open)]),
  );
  let end = address.length;
  for (; end > 0; end--) {
    const last = address.charAt(end - 1);
    const unopened = surplus.get(last) ?? 0;
    if (unopened > 0) surplus.set(last, unopened - 1);
    else if (!".,;:!?'*".includes(last)) break;
  }
  return address.slice(0, end);
}

/** The id in its one spelling: `math.CA/0611800v2` is `math/0611800`. */
export const arxivIdOf = (text: string) =>
  WHOLE_ARXIV_ID.exec(text)?.[1]
    ?.toLowerCase()
    .replace(/\.[a-z-]+\//, "/") ?? null;

function fromDoi(text: string): Found {
  const doi = text.toLowerCase();
  if (doi.startsWith("10.48550/arxiv.")) return { arxivId: arxivIdOf(doi.slice("10.48550/arxiv.".length)) };
  // The ACM library gives this prefix to works that have no DOI.
  return doi.startsWith("10.5555/") || !/^10\.\d{4,9}\/[^\s\p{Cc}]{1,250}$/u.test(doi) ? {} : { doi };
}

const hostOf = (url: URL) => url.hostname.replace(/^www\./, "");

/** Pages whose address holds the end of their DOI, with its start. */
const DOI_STARTS: [page: RegExp, start: string][] = [
  [/^nature\.com\/articles\/([\w.-]{1,60})(?:\/|$)/, "10.1038/"],
  [
    /^(?:aclanthology\.org|aclweb\.org\/anthology)\/([a-z]\d\d-\d{4}|\d{4}\.[\w-]{1,40}\.\d{1,5})$/,
    "10.18653/v1/",
  ],
  [/^elifesciences\.org\/articles\/(\d{5,6})(?!\d)/, "10.7554/elife."],
  [/^pubs\.rsc\.org\/\w\w\/content\/article\w+\/\d{4}\/\w\w\/(\w{6,12})(?:\/|$)/, "10.1039/"],
  [/^(?:papers\.)?ssrn\.com\/(?:sol3\/papers\.cfm\?abstract_id|abstract)=(\d{1,9})/, "10.2139/ssrn."],
];

/** The DOI that some publishers would give the page at a link. Only a look-up can confirm it. */
export function guessDoi(link: string) {
  const url = new URL(link);
  const path = url.pathname.toLowerCase().replace(/(\.pdf|\/)$/, "");
  const page = hostOf(url) + path + (path.endsWith(".cfm") ? url.search : "");
  for (const [pattern, start] of DOI_STARTS) {
    const end = pattern.exec(page)?.[1];
    if (end) return start + end;
  }
  return null;
}

/** The views of an article that publishers put after its DOI. */
const VIEW =
  /(\.pdf|\/|;jsessionid=.*|\/(full(text\.html)?|abstract|summary|e?pdf|meta|html|figures?|tables|references|metrics|suppl_file)([/;].*)?)$/;

/** The DOI in the path of a publisher's page, which may go on after it. */
function doiInPage(host: string, path: string) {
  const [, doi] = /\/(10\.\d{4,9}\/.+)/.exec(path) ?? [];
  if (/(bio|med)rxiv\.org$/.test(host)) return doi?.match(/^[\d./]+\d/)?.[0];
  // Oxford, MIT Press and AIP add a number of their own, and the title.
  if (/article(-\w+)?\/doi\/10\./.test(path)) return doi?.replace(/(?<=\/.+)\/\d{4,}(\/.*)?$/, "");
  return doi?.replace(VIEW, "");
}

function fromLink(address: string): Found {
  const given = /^https?:/i.test(address) ? address : `https://${address}`;
  if (given.length > 2000 || !URL.canParse(given)) return {};
  const link = withoutLibraryProxy(given);
  const url = new URL(link);
  const host = hostOf(url);
  const path = percentDecoded(url.pathname);

  if (/(^|\.)(arxiv\.org|alphaxiv\.org|huggingface\.co)$/.test(host)) {
    const arxivId = arxivIdOf(path.replace(/^\/(abs|pdf|html|papers|overview)\//, ""));
    if (arxivId) return { arxivId };
  }
  const [, pmid] =
    /^(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed|europepmc\.org\/(?:article|abstract)\/MED)\/(\d{1,9})\/?$/.exec(
      host + path,
    ) ?? [];
  if (pmid) return { pmid };
  const page = pageAt(link);
  // ADS spells out a preprint's id in its bibcode.
  const [, month, number] = (page?.site === "ads" && /^\d{4}arXiv(\d{4})\.?(\d{4,5})/.exec(page.id)) || [];
  if (month) return { arxivId: arxivIdOf(`${month}.${number}`) };
  if (/^(github|gitlab|gitee)\.com$/.test(host) && !/\.pdf$|\/(issues|wiki|blob)\b/.test(path))
    return { codeUrl: link };

  const [, inPath] = /\/(10\.\d{4,9}\/.+)/.exec(path) ?? [];
  if (inPath && /^(dx\.)?doi\.org$/.test(host)) {
    const found = fromDoi(inPath.replace(/\/$/, ""));
    return (found.doi ?? found.arxivId) ? found : { url: link };
  }
  const inQuery = url.searchParams.get("doi") ?? url.searchParams.get("id");
  return { url: link, ...fromDoi(doiInPage(host, path) ?? guessDoi(link) ?? inQuery ?? "") };
}

/** The identifiers and links in a text, and the text without them. */
export function extractIdentifiers(text: string): { found: PaperDetails; rest: string } {
  const alone = arxivIdOf(text);
  if (alone) return { found: combine({ arxivId: alone }), rest: "" };
  if (/^\d{7,9}$/.test(text)) return { found: combine({ pmid: text }), rest: "" };

  const sources: Found[] = [];
  let rest = "";
  let from = 0;
  for (const { 0: mention, index, groups: { link, doi, arxivId, pmid } = {} } of text.matchAll(MENTION)) {
    const address = withoutPunctuation(link ?? doi ?? "");
    if (link) sources.push(fromLink(address));
    // A DOI that is spelt out outranks one guessed from a link.
    else if (doi) sources.unshift(fromDoi(percentDecoded(address)));
    else sources.push({ arxivId: arxivId && arxivIdOf(arxivId), pmid });
    rest += text.slice(from, index);
    from = index + mention.length - ((link ?? doi ?? "").length - address.length);
  }
  return { found: combine(...sources.slice(0, 20)), rest: rest + text.slice(from) };
}
