// `npm run dev`. Next.js reloads pages by itself. The API and the threads are bundled apart from it, so they are
// reloaded here, while the database stays open.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { context as bundler } from "esbuild";
import { PACKAGE_ROOT } from "@/lib/platform/package";
import { startPdfJobs } from "@/lib/platform/pdf/pool";
import type { Runtime } from "@/lib/platform/runtime";
import { startTextJobs } from "@/lib/platform/text/pool";
import { startReader } from "@/lib/server/imports/reader";
import { operations } from "@/lib/server/operations";
import type { ListenOptions } from "@/lib/web/server";
import { BUNDLES } from "./bundles.js";
import { newCommand, withListenOptions, withRuntime, type DataOptions } from "./command";
import { DEMO_EMAIL, fillSampleLab } from "./demo/sample-lab";
import { serveUntilStopped } from "./serve";

const PASSWORD = "paperclub";
const OPERATIONS = "dev-operations";

async function reload(runtime: Runtime) {
  const file = pathToFileURL(path.join(PACKAGE_ROOT, "dist", `${OPERATIONS}.js`));
  Object.assign(operations, (await import(`${file}?${Date.now()}`)).operations);
  // The old threads end once they have been idle for a while.
  Object.assign(runtime, startTextJobs().jobs, { pdf: startPdfJobs().jobs, readSources: startReader().read });
}

/** Resolves after the first build. */
async function reloadOnEdits(runtime: Runtime) {
  const watcher = await bundler({
    ...BUNDLES,
    entryPoints: { ...BUNDLES.entryPoints, [OPERATIONS]: "lib/server/operations.ts" },
    sourcemap: true,
    plugins: [
      {
        name: "reload",
        setup: (build) =>
          build.onEnd(({ errors }) => (errors.length ? undefined : reload(runtime).catch(console.error))),
      },
    ],
  });
  await watcher.rebuild();
  await watcher.watch();
}

const dev = withListenOptions(
  newCommand("dev", "Serve with hot reload. An empty data folder gets the sample lab."),
);
// Never the lab that `npm start` serves: an unfinished migration would be applied to it.
dev.options
  .find(({ long }) => long === "--data")
  ?.env("PAPERCLUB_DEV_DATA")
  .default(".dev-data");

dev.action(async (options: DataOptions & ListenOptions) => {
  const { DATABASE_URL: _, ...environment } = process.env;
  await withRuntime(
    options,
    async (runtime) => {
      await reloadOnEdits(runtime);
      if (!(await runtime.db.lab.count())) await fillSampleLab(runtime, PASSWORD);
      const isSample = await runtime.db.person.count({ where: { email: DEMO_EMAIL } });
      await serveUntilStopped(runtime, { ...options, dev: true }, (address) => {
        console.log(`Paperclub is running at ${address}`);
        if (isSample) console.log(`\n  Email:    ${DEMO_EMAIL}\n  Password: ${PASSWORD}\n`);
      });
    },
    { PAPERCLUB_LOOKUPS: "off", ...environment },
  );
  process.exit(0);
});

await dev.parseAsync();
