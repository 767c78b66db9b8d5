/** PubMed's own export format, as CSL items. A value runs on over indented lines. */
export function readNbib(text: string) {
  const records = text.replace(/\n {6}/g, " ").split(/^(?=PMID-)/m);
  return records
    .filter((record) => record.startsWith("PMID-"))
    .map((record) => {
      const fields = [...record.matchAll(/^([A-Z]{2,4}) {0,2}- ?(.*)/gm)].map(([, tag = "", value = ""]) => ({
        tag,
        value: value.trim(),
      }));
      const all = (...tags: string[]) => fields.filter(({ tag }) => tags.includes(tag));
      const first = (tag: string) => all(tag)[0]?.value;
      return {
        type: "article-journal",
        title: (first("TI") ?? first("BTI"))?.replace(/\.$/, ""),
        author: all(first("FAU") ? "FAU" : "AU", "CN").map(({ tag, value }) => {
          const [family, given] = value.split(", ");
          return tag === "FAU" ? { family, given } : { literal: value };
        }),
        issued: first("DP"),
        "container-title": first("JT") ?? first("TA"),
        volume: first("VI"),
        issue: first("IP"),
        page: first("PG"),
        abstract: first("AB"),
        DOI: all("LID", "AID").find(({ value }) => value.endsWith("[doi]"))?.value,
        PMID: first("PMID"),
        keyword: all("OT").map(({ value }) => value),
      };
    });
}
