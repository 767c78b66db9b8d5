import { expect } from "vitest";
import { readListedLine } from "@/lib/core/papers/reading-list";
import { pageAt } from "@/lib/core/papers/sites";
import { readMigrations } from "@/lib/platform/db/migrate";
import { test } from "../testing/catalogues";
import { fillInPapers } from "./fill-in";

const HASH = "0123456789abcdef0123456789abcdef";
const json = (value, status = 200) => ({ status, body: JSON.stringify(value) });
const page = {
  body: `<meta name="citation_title" content="Sparse &amp; Tides"><meta content="Ruiz, Ana" name="citation_author">
    <meta name="citation_publication_date" content="2021/07/01"><div id="abstract">On <i>tides</i>.</div>`,
};
const title = "Sparse & Tides";
const note = { id: "YicbFdNTTy", forum: "YicbFdNTTy", pdate: Date.parse("2021-01-12") };
const content = { title, authors: ["Ana Ruiz"], venue: "ICLR 2021" };
const wrapped = Object.fromEntries(Object.entries(content).map(([name, value]) => [name, { value }]));

/** The links to one paper, the start of the one request that they lead to, and its reply. */
const SITES = {
  OpenReview: [
    ["https://openreview.net/forum?id=YicbFdNTTy&noteId=x", "https://openreview.net/pdf?id=YicbFdNTTy"],
    "/notes?id=YicbFdNTTy",
    json({ notes: [{ ...note, content: wrapped }] }),
  ],
  "OpenReview's first API": [
    ["https://openreview.net/forum?id=YicbFdNTTy"],
    "/notes?id=YicbFdNTTy",
    json({ notes: [{ ...note, content }] }),
  ],
  "PubMed Central": [
    [
      "https://pmc.ncbi.nlm.nih.gov/articles/PMC123/",
      "https://www.ncbi.nlm.nih.gov/pmc/articles/PMC123/pdf/a.pdf",
    ],
    "/entrez/eutils/esummary.fcgi?db=pmc&id=123&",
    json({
      result: {
        uids: ["123"],
        123: {
          title,
          pubdate: "2021 Jul",
          authors: [{ name: "Ana Ruiz" }],
          articleids: [{ idtype: "pmid", value: "0" }],
        },
      },
    }),
  ],
  PMLR: [
    [
      "http://proceedings.mlr.press/v139/ruiz21a.html",
      "https://proceedings.mlr.press/v139/ruiz21a/ruiz21a.pdf",
    ],
    "/v139/ruiz21a.html",
    page,
  ],
  CVF: [
    ["html/Ruiz_CVPR_2021_paper.html", "papers/Ruiz_CVPR_2021_paper.pdf"].map(
      (end) => `https://openaccess.thecvf.com/content/CVPR2021W/NTIRE/${end}`,
    ),
    "/content/CVPR2021W/NTIRE/html/Ruiz_CVPR_2021_paper.html",
    page,
  ],
  NeurIPS: [
    [
      `https://papers.nips.cc/paper/2021/hash/${HASH}-Abstract-Conference.html`,
      `https://proceedings.neurips.cc/paper_files/paper/2021/file/${HASH}-Paper-Conference.pdf`,
    ],
    `/paper_files/paper/2021/hash/${HASH}-Abstract-Conference.html`,
    page,
  ],
  Cell: [
    [
      "https://www.cell.com/cell/fulltext/S0092-8674(21)00123-X",
      "https://www.cell.com/action/showPdf?pii=S0092-8674%2821%2900123-X",
      "https://www.sciencedirect.com/science/article/pii/S009286742100123X",
    ],
    "/works?filter=alternative-id:S009286742100123X",
    json({
      message: {
        items: [
          { title: [title], author: [{ given: "Ana", family: "Ruiz" }], issued: { "date-parts": [[2021]] } },
        ],
      },
    }),
  ],
  "IEEE Xplore": [
    [
      "https://ieeexplore.ieee.org/abstract/document/7780459/",
      "https://ieeexplore.ieee.org/stamp/stamp.jsp?tp=&arnumber=7780459",
    ],
    "/api/v1/search/articles?article_number=7780459&format=json&apikey=a-key",
    json({
      total_records: 1,
      articles: [
        {
          article_number: "7780459",
          title,
          publication_year: 2021,
          authors: { authors: [{ full_name: "Ana Ruiz" }] },
        },
      ],
    }),
  ],
  ADS: [
    [
      "https://ui.adsabs.harvard.edu/abs/2021A%26A...594A..13R/abstract",
      "http://adsabs.harvard.edu/abs/2021A&A...594A..13R",
    ],
    "/v1/search/query?q=identifier%3A%222021A%26A...594A..13R%22",
    json({ response: { docs: [{ title: [title], author: ["Ruiz, Ana"], year: "2021" }] } }),
  ],
};

async function addAndFill({ mei, runtime }, text) {
  await mei.call("paper.add", { text });
  await fillInPapers(runtime);
  return (await mei.call("paper.list")).items;
}

test.for(Object.keys(SITES))(
  "links to one paper at %s fill it in, and leave one paper",
  async (site, { lab, catalogues }) => {
    const [links, request, reply] = SITES[site];
    Object.assign(lab.runtime.settings, { PAPERCLUB_IEEE_KEY: "a-key", PAPERCLUB_ADS_TOKEN: "a-token" });
    catalogues.replies[request] = reply;
    expect(await addAndFill(lab, links.join("\n"))).toMatchObject([
      { title, authors: ["Ana Ruiz"], year: 2021 },
    ]);
    expect(catalogues.requests).toHaveLength(1);
    expect(catalogues.lastHeaders.authorization).toBe(site === "ADS" ? "Bearer a-token" : undefined);
    for (const link of links)
      expect(readListedLine(`Sparse Tides ${link}`, () => false).paper).toMatchObject({
        title: "Sparse Tides",
        url: link,
      });
  },
);

test("a link to PubMed Central is completed from PubMed", async ({ lab, catalogues }) => {
  catalogues.replies["/entrez/eutils/esummary"] = json({
    result: { 123: { title, articleids: [{ idtype: "pmid", value: "77" }] } },
  });
  catalogues.replies["/entrez/eutils/efetch"] = {
    body: `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>77</PMID><Article><ArticleTitle>Whole title</ArticleTitle></Article></MedlineCitation></PubmedArticle></PubmedArticleSet>`,
  };
  expect(await addAndFill(lab, SITES["PubMed Central"][0][0])).toMatchObject([
    { title: "Whole title", pmid: "77" },
  ]);
});

test.for([
  ["a browser check", "OpenReview", json({ name: "ChallengeRequiredError" }, 403), false],
  ["a proxy's refusal", "OpenReview", { status: 403, body: "<h1>No</h1>" }, true],
  ["a reply in the forum", "OpenReview", json({ notes: [{ ...note, forum: "another", content }] }), false],
  ["an unknown page", "PMLR", { status: 404, body: "" }, false],
  ["a page with no tags", "PMLR", { body: "<h1>Sign in to the network</h1>" }, true],
  [
    "an unknown id",
    "PubMed Central",
    json({ result: { 123: { error: "cannot get document summary" } } }),
    false,
  ],
  ["two works", "Cell", json({ message: { items: [{ title: ["A"] }, { title: ["B"] }] } }), false],
])("%s leaves a link to %s bare", async ([, site, reply, isRetried], { lab, catalogues }) => {
  const [[link], request] = SITES[site];
  catalogues.replies[request] = reply;
  const [{ id, title }] = await addAndFill(lab, link);
  expect(title).toBe(link);
  expect((await lab.mei.call("paper.get", { id })).awaitsLookUp).toBe(isRetried);
});

test("without keys, IEEE and ADS are not asked, and a preprint at ADS is arXiv's", async ({
  lab,
  catalogues,
}) => {
  await addAndFill(lab, `${SITES.ADS[0][0]}\n${SITES["IEEE Xplore"][0][0]}`);
  expect(catalogues.requests).toEqual([]);
  for (const [bibcode, arxivId] of [
    ["2017arXiv170603762V", "1706.03762"],
    ["2014arXiv1412.6980K", "1412.6980"],
  ])
    expect(
      await lab.mei.call("paper.parse", { text: `https://ui.adsabs.harvard.edu/abs/${bibcode}/abstract` }),
    ).toMatchObject({ arxivId });
});

test.for([
  "https://proceedings.mlr.press/v139/",
  "https://proceedings.mlr.press.example.org/v139/a.html",
  "https://example.org/openreview.net/forum?id=YicbFdNTTy",
  "https://openreview.net/group?id=ICLR.cc",
  "https://ieeexplore.ieee.org/xpl/conhome/1000147/all-proceedings",
  "https://www.cell.com/cell/home",
])("%s names no paper", (link) => expect(pageAt(link)).toBe(null));

test("a link that was stored bare is filled in after the upgrade", async ({ lab, catalogues }) => {
  const [[url], request, reply] = SITES.PMLR;
  catalogues.replies[request] = reply;
  const { id } = await lab.db.paper.create({ data: { title: url, url, createdAt: lab.runtime.now() } });
  await lab.runtime.pool.query(readMigrations().find(({ name }) => name.endsWith("_bare_links")).sql);
  await fillInPapers(lab.runtime);
  expect((await lab.mei.call("paper.get", { id })).details).toMatchObject({ title, abstract: "On tides." });
});
