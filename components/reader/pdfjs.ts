// pdf.js in the browser. Load this module with `await import()`, so that no other page pays for it.
import { getDocument, GlobalWorkerOptions, version } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Where the server has its character maps, fonts and decoders. */
export const ASSETS = `/pdfjs/${version}`;

GlobalWorkerOptions.workerSrc = new URL("pdfjs-dist/legacy/build/pdf.worker.min.mjs", import.meta.url).href;

// Safari's streams cannot be iterated, which pdf.js does to read a page's text.
ReadableStream.prototype[Symbol.asyncIterator] ??= async function* (this: ReadableStream) {
  const reader = this.getReader();
  for (let next; !(next = await reader.read()).done;) yield next.value;
} as never;

export const openPdf = (source: { url: string; disableRange: boolean } | { data: ArrayBuffer }) =>
  getDocument({
    ...source,
    cMapUrl: `${ASSETS}/cmaps/`,
    standardFontDataUrl: `${ASSETS}/standard_fonts/`,
    wasmUrl: `${ASSETS}/wasm/`,
    iccUrl: `${ASSETS}/iccs/`,
    // Ours have the right widths. A machine's own stand-in for Times may not.
    useSystemFonts: false,
    isEvalSupported: false,
    verbosity: 0,
  });
