// How each site that has ids of its own is asked about one.
import type { PaperDetails } from "@/lib/core/papers/details";
import type { SitePage } from "@/lib/core/papers/sites";
import type { Runtime } from "@/lib/platform/runtime";
import { ask } from "./services";

const ADS_FIELDS = "title,author,year,pub,volume,issue,page,abstract,doi,identifier";

const withQuery = (path: string, query: Record<string, string>) => `${path}?${new URLSearchParams(query)}`;

/** IEEE and ADS answer only those who have a key. */
export const canAskSite = ({ settings }: Pick<Runtime, "settings">, { site }: SitePage) =>
  Boolean(site === "ieee" ? settings.PAPERCLUB_IEEE_KEY : site !== "ads" || settings.PAPERCLUB_ADS_TOKEN);

export async function askSite(runtime: Runtime, { site, id }: SitePage): Promise<PaperDetails | null> {
  const { PAPERCLUB_IEEE_KEY: apikey = "", PAPERCLUB_ADS_TOKEN: token } = runtime.settings;
  const read = await import("./site-replies");
  switch (site) {
    case "openReview": {
      const askAt = (api: "openReviewApi" | "oldOpenReviewApi") =>
        ask(runtime, api, withQuery("/notes", { id }), (reply) => read.readOpenReview(reply, id));
      return (await askAt("openReviewApi")) ?? askAt("oldOpenReviewApi");
    }
    case "pmc": {
      const path = withQuery("/entrez/eutils/esummary.fcgi", {
        db: "pmc",
        id,
        retmode: "json",
        tool: "paperclub",
      });
      return ask(runtime, "pubmed", path, (reply) => read.readPmcSummary(reply, id));
    }
    case "pmlr":
    case "cvf":
      return ask(runtime, site, `/${id}.html`, read.readCitationTags);
    case "neurips":
      return ask(runtime, site, `/${id}`, read.readCitationTags);
    case "elsevier":
      return ask(runtime, "crossref", `/works?filter=alternative-id:${id}&rows=2`, read.readAlternativeId);
    case "ieee": {
      const path = withQuery("/api/v1/search/articles", { article_number: id, format: "json", apikey });
      return ask(runtime, site, path, (reply) => read.readIeee(reply, id));
    }
    case "ads": {
      const path = withQuery("/v1/search/query", { q: `identifier:"${id}"`, fl: ADS_FIELDS, rows: "1" });
      return ask(runtime, site, path, read.readAds, { authorization: `Bearer ${token}` });
    }
  }
}
