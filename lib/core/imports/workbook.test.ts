import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readLogs } from "./read";
import { brief, fileOf } from "./testing/read";

function workbook(rows, links = {}, others = {}) {
  const cell = (value) =>
    typeof value === "number"
      ? `<c s="1"><v>${value}</v></c>`
      : value.startsWith("=")
        ? `<c t="str"><f>${value.slice(1)}</f><v>shown text</v></c>`
        : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const cells = (row, index) =>
    row.map((value, column) => cell(value).replace("<c", `<c r="${"ABC"[column]}${index + 1}"`)).join("");
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const sheets = Object.entries({ Log: rows, ...others });
  const each = (items, write) => items.map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${relation}"><sheets>${each(sheets, ([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(sheets, (_, at) => `<Relationship Id="s${at}" Type="${relation}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}<Relationship Id="b" Type="${relation}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    "xl/worksheets/_rels/sheet0.xml.rels": `<Relationships>${each(Object.entries(links), ([ref, url]) => `<Relationship Id="${ref}" Target="${url}"/>`)}</Relationships>`,
  };
  for (const [at, [, own]] of sheets.entries()) {
    const data = each(own, (row, index) => `<row r="${index + 1}">${cells(row, index)}</row>`);
    const linked = each(at ? [] : Object.keys(links), (ref) => `<hyperlink ref="${ref}" r:id="${ref}"/>`);
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet xmlns:r="${relation}"><sheetData>${data}</sheetData><hyperlinks>${linked}</hyperlinks></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

test("a workbook's date cells are read as the days that they show", async () => {
  const bytes = workbook([["组会安排"], ["日期", "汇报人", "论文"], [45376, "岑以舟", "Tidal forcing"]]);
  expect(brief((await readLogs([fileOf("log.xlsx", bytes)])).draft)).toEqual([
    "2024-03-25 | 岑以舟 | Tidal forcing",
  ]);
});

test("the link behind a workbook's cell is its paper's address", async () => {
  const formula = '=HYPERLINK(&quot;https://example.org/b&quot;,"shown text")';
  const rows = [[], ["Date", "Who", "Paper"], [45376, "Ada", "Tidal [re]forcing"], [45383, "Bo", formula]];
  const bytes = workbook(rows, { B3: "mailto:ada@example.org", C3: "https://example.org/a?x=1&amp;y=2" });
  expect((await readLogs([fileOf("log.xlsx", bytes)])).draft.notes).toMatchObject([
    { presenters: ["Ada"], title: "Tidal [re]forcing", url: "https://example.org/a?x=1&y=2", summary: "" },
    { presenters: ["Bo"], title: "shown text", url: "https://example.org/b" },
  ]);
});

test("a workbook's other sheets are kept, as talks if they list any and else as a page", async () => {
  const header = ["Date", "Who", "Paper"];
  const bytes = workbook(
    [header, [45376, "Ada", "Tidal forcing"]],
    {},
    {
      Rules: [["Bring tea", "Mondays"], ["Read the paper first"]],
      Earlier: [header, [45012, "Bo", "Slow waves"]],
    },
  );
  const { draft } = await readLogs([fileOf("log.xlsx", bytes)]);
  expect(brief(draft)).toEqual(["2024-03-25 | Ada | Tidal forcing", "2023-03-27 | Bo | Slow waves"]);
  const pages = draft.notes.filter(({ kind }) => kind === "topic");
  expect(pages).toMatchObject([{ file: "log.xlsx (Rules)" }]);
  for (const text of ["Bring tea", "Mondays", "Read the paper first"])
    expect(pages[0].summary).toContain(text);
});
