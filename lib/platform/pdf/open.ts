import fs from "node:fs/promises";
import path from "node:path";
import type { PDFDocumentProxy } from "pdfjs-dist";
import { folderOfDependency } from "../package";

const folder = (name: string) => `${path.join(folderOfDependency("pdfjs-dist"), name)}/`;

/** Opens a PDF for the length of some work. No script in it runs. */
export async function withPdf<Result>(file: string, work: (pdf: PDFDocumentProxy) => Promise<Result>) {
  const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  const loading = getDocument({
    data: new Uint8Array(await fs.readFile(file)),
    cMapUrl: folder("cmaps"),
    standardFontDataUrl: folder("standard_fonts"),
    wasmUrl: folder("wasm"),
    iccUrl: folder("iccs"),
    isEvalSupported: false,
    maxImageSize: 50e6,
    verbosity: 0,
  });
  try {
    return await work(await loading.promise);
  } finally {
    await loading.destroy();
  }
}
