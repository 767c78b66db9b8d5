// The links behind a workbook's cells, which the library that reads their values leaves out.
import { XMLParser } from "fast-xml-parser";
import { strFromU8 } from "fflate";
import { unzip } from "../archive";

type Attributes = Partial<Record<string, string>>;

const parser = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", removeNSPrefix: true });

/** Only the wanted tags are parsed, since a sheet can hold a million others. */
function tagsIn(xml: string, name: string) {
  const tags = xml.matchAll(new RegExp(String.raw`<(?:\w+:)?${name}\s([^<>]*?)/?>`, "g"));
  return [...tags].map(([, attributes]) => (parser.parse(`<a ${attributes}/>`) as { a: Attributes }).a);
}

const LINK_FORMULA = /<c r="(\w+)"[^<>]*><f[^<>]*>(HYPERLINK\([^<]*)<\/f>/g;

/** `C7`, or a range that starts there, as `6,2`. */
function placeOf(reference: string) {
  const [, letters = "", row] = /^([A-Z]+)(\d+)/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return `${Number(row) - 1},${column - 1}`;
}

/** Web addresses by the name of the sheet, then by `row,column` from 0. */
export function workbookLinks(file: { name: string; bytes: Uint8Array }) {
  const parts = unzip(file, (name) => /^xl\/(?:_rels\/|workbook|worksheets\/)/.test(name));
  const xmlOf = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  const targetsOf = (path: string) => {
    const relations = tagsIn(xmlOf(path.replace(/[^/]+$/, "_rels/$&.rels")), "Relationship");
    return new Map(relations.map(({ Id, Target }) => [Id, Target]));
  };
  const linksIn = (path: string) => {
    const xml = xmlOf(path);
    const targets = targetsOf(path);
    const attached = tagsIn(xml, "hyperlink").map(({ ref, id }) => [ref, targets.get(id)]);
    const computed = [...xml.matchAll(LINK_FORMULA)].map(([, ref, formula]) => {
      const { f } = parser.parse(`<f>${formula}</f>`) as { f: string };
      return [ref, /^HYPERLINK\("([^"]*)"\s*[,;)]/.exec(f)?.[1]];
    });
    return new Map(
      [...attached, ...computed].flatMap(([ref = "", url = ""]) =>
        /^https?:/.test(url) ? [[placeOf(ref), url] as const] : [],
      ),
    );
  };
  const paths = targetsOf("xl/workbook.xml");
  return new Map(
    tagsIn(xmlOf("xl/workbook.xml"), "sheet").map(({ name, id }) => [
      name,
      linksIn(`xl/${paths.get(id)?.replace(/^\/xl\//, "")}`),
    ]),
  );
}
