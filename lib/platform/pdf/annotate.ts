import fs from "node:fs/promises";
import { PDFDocument, PDFHexString, type PDFRef } from "@cantoo/pdf-lib";
import type { Rect } from "@/lib/core/reader/geometry";
import { withPdf } from "./open";

interface Words {
  author: string;
  text: string;
}

export interface Annotation extends Words {
  isBox: boolean;
  isPrivate: boolean;
  rects: Rect[];
  replies: Words[];
}

type Area = [left: number, bottom: number, right: number, top: number];

const PRINTED = 4;

/** Each annotation's rectangles in the PDF's own points, by page. */
const areasOf = (file: string, annotations: Annotation[]) =>
  withPdf(file, async (pdf) => {
    const all = [];
    for (const annotation of annotations) {
      const byPage = new Map<number, Area[]>();
      for (const { page, x, y, width, height } of annotation.rects) {
        const viewport = (await pdf.getPage(page)).getViewport({ scale: 1 });
        const [x1, y1] = viewport.convertToPdfPoint(x * viewport.width, y * viewport.height);
        const [x2, y2] = viewport.convertToPdfPoint(
          (x + width) * viewport.width,
          (y + height) * viewport.height,
        );
        const area: Area = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
        byPage.set(page, [...(byPage.get(page) ?? []), area]);
      }
      all.push({ annotation, byPage });
    }
    return all;
  });

function boundsOf(areas: Area[]): Area {
  const side = (index: 0 | 1 | 2 | 3) => areas.map((area) => area[index]);
  return [
    Math.min(...side(0)) - 1,
    Math.min(...side(1)) - 1,
    Math.max(...side(2)) + 1,
    Math.max(...side(3)) + 1,
  ];
}

/** Writes a copy of a PDF with highlights and boxes that any reader shows, and their threads as replies. */
export async function annotate({
  file,
  annotations,
  target,
}: {
  file: string;
  annotations: Annotation[];
  target: string;
}) {
  // A publisher's PDF may be encrypted only to state its permissions, with no password to open it.
  const document = await PDFDocument.load(await fs.readFile(file), { updateMetadata: false, password: "" });
  const { context } = document;
  const said = ({ author, text }: Words) => ({
    Type: "Annot",
    T: PDFHexString.fromText(author),
    Contents: PDFHexString.fromText(text),
  });

  for (const { annotation, byPage } of await areasOf(file, annotations)) {
    const { isBox, isPrivate, replies } = annotation;
    const colour = isPrivate ? [1, 0.88, 0.35] : isBox ? [0.06, 0.5, 0.45] : [0.6, 0.88, 0.83];
    let first: PDFRef | undefined;
    for (const [page, areas] of byPage) {
      const Rect = boundsOf(areas);
      const outlines = areas.map(
        ([left, bottom, right, top]) =>
          `${[left, bottom, right - left, top - bottom].map((value) => value.toFixed(2)).join(" ")} re`,
      );
      // Many readers draw only what an annotation's own appearance holds.
      const appearance = context.stream(
        `/Ink gs ${colour.join(" ")} ${isBox ? "RG" : "rg"} ${outlines.join(" ")} ${isBox ? "S" : "f"}`,
        {
          Type: "XObject",
          Subtype: "Form",
          BBox: Rect,
          Resources: { ExtGState: { Ink: { BM: "Multiply" } } },
        },
      );
      const QuadPoints = areas.flatMap(([left, bottom, right, top]) => [
        left,
        top,
        right,
        top,
        left,
        bottom,
        right,
        bottom,
      ]);
      const shape = isBox ? { Subtype: "Square" } : { Subtype: "Highlight", QuadPoints };
      const words = said(first ? { ...annotation, text: "" } : annotation);
      const mark = context.register(
        context.obj({
          ...words,
          ...shape,
          Rect,
          C: colour,
          F: PRINTED,
          AP: { N: context.register(appearance) },
        }),
      );
      const { node } = document.getPage(page - 1);
      node.addAnnot(mark);
      const unseen = context.register(context.stream("", { Type: "XObject", Subtype: "Form", BBox: Rect }));
      for (const reply of first ? [] : replies)
        node.addAnnot(
          context.register(
            context.obj({ ...said(reply), Subtype: "Text", Rect, IRT: mark, AP: { N: unseen } }),
          ),
        );
      first ??= mark;
    }
  }
  await fs.writeFile(target, await document.save());
}
