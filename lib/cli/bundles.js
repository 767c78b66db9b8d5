// The command and the threads, as they are bundled into dist/. Run this file to build them.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @satisfies {import("esbuild").BuildOptions} */
export const BUNDLES = {
  entryPoints: {
    paperclub: "lib/cli/main.ts",
    "text-worker": "lib/platform/text/worker.ts",
    "pdf-worker": "lib/platform/pdf/worker.ts",
    "import-worker": "lib/server/imports/worker.ts",
  },
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  packages: "external",
  outdir: "dist",
  logLevel: "warning",
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // Chunks are named by their content, so those of earlier builds would stay and be packed.
  rmSync(BUNDLES.outdir, { recursive: true, force: true });
  await build(BUNDLES);
}
