// pdf.js in the browser. Load this module with `await import()`, so that no other page pays for it.
import { getDocument, GlobalWorkerOptions, version } from "pdfjs-dist/legacy/build/pdf.mjs";
import { pdfjsAssets } from "@/lib/core/paths";

GlobalWorkerOptions.workerSrc = new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url).href;

// Safari's streams cannot be iterated, which pdf.js does to read a page's text.
ReadableStream.prototype[Symbol.asyncIterator] ??= async function* (this: ReadableStream) {
  const reader = this.getReader();
  for (let next; !(next = await reader.read()).done;) yield next.value;
} as never;

export const openPdf = (source: { url: string; disableRange: boolean } | { data: ArrayBuffer }) =>
  getDocument({
    ...source,
    cMapUrl: `${pdfjsAssets(version)}/cmaps/`,
    standardFontDataUrl: `${pdfjsAssets(version)}/standard_fonts/`,
    wasmUrl: `${pdfjsAssets(version)}/wasm/`,
    iccUrl: `${pdfjsAssets(version)}/iccs/`,
    // Ours have the right widths. A machine's own stand-in for Times may not.
    useSystemFonts: false,
    isEvalSupported: false,
    verbosity: 0,
  });
