// Makes a fresh clone runnable: installs and builds whatever is missing or out of date, then hands any
// arguments to `paperclub`. It is plain JavaScript because it runs before anything is installed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const SOURCES = [
  "app",
  "components",
  "lib",
  "prisma",
  "public",
  "instrumentation-client.ts",
  "next.config.js",
  "package.json",
  "package-lock.json",
];
const BUILD_STAMP = ".next/built-from";
const NOT_BUILT = /\.test\.ts$|[/\\](generated|testing|samples)[/\\]/;

/** @param {string[]} entries */
function fingerprint(entries) {
  const hash = createHash("sha256");
  for (const entry of entries.map((name) => path.join(root, name))) {
    const inside = fs.statSync(entry).isDirectory()
      ? fs.readdirSync(entry, { recursive: true, encoding: "utf8" })
      : [""];
    for (const name of inside.sort()) {
      const file = path.join(entry, name);
      if (!NOT_BUILT.test(name) && fs.statSync(file).isFile())
        hash.update(name).update(fs.readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/**
 * Runs a command unless it has already succeeded on the same inputs.
 * @param {{ inputs: string[], stamp: string, announcement: string, command: string }} step
 */
function ensure({ inputs, stamp, announcement, command }) {
  const current = fingerprint(inputs);
  const file = path.join(root, stamp);
  if (fs.existsSync(file) && fs.readFileSync(file, "utf8") === current) return;
  console.error(announcement);
  try {
    execSync(command, { cwd: root, stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    console.error(`Stopped, because \`${command}\` failed.`);
    process.exit(1);
  }
  fs.writeFileSync(file, current);
}

const isPrepareScript = process.env.npm_lifecycle_event === "prepare";
// `npx paperclub` runs that script too, and must not build again under a server that is running.
if (isPrepareScript && process.env.npm_command === "exec") process.exit(0);
// npm runs it at the end of an installation, which must not be done over.
const isJustInstalled = isPrepareScript && fs.existsSync(path.join(root, "node_modules", "esbuild"));

if (!isJustInstalled)
  ensure({
    inputs: ["package-lock.json"],
    stamp: "node_modules/.installed-from",
    announcement: "Installing packages…",
    command: "npm ci --ignore-scripts --include=dev --no-global --no-dry-run --loglevel=error",
  });

if (process.argv[2] === "dev") {
  execSync("npm run --silent generate", { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
  // It bundles into dist/ too, so the next start builds again.
  fs.rmSync(path.join(root, BUILD_STAMP), { force: true });
  process.argv.splice(2, 1);
  (await import("tsx/esm/api")).register();
  await import(pathToFileURL(path.join(root, "lib", "cli", "dev.ts")).href);
} else {
  ensure({
    inputs: SOURCES,
    stamp: BUILD_STAMP,
    announcement: "Building, which takes a minute or two…",
    command: "npm run --silent build",
  });
  if (process.argv.length > 2) await import(pathToFileURL(path.join(root, "dist", "paperclub.js")).href);
}
