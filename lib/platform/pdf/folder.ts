import { createRequire } from "node:module";
import path from "node:path";
import { PACKAGE_ROOT } from "../package";

/** Where pdf.js keeps its character maps, fonts and decoders. */
export const PDFJS_FOLDER = path.dirname(createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve("pdfjs-dist/package.json"));
