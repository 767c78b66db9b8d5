import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { newId } from "@/lib/platform/ids";
import type { ListenOptions } from "@/lib/web/server";
import { newCommand, withListenOptions, withRuntime } from "./command";

const description =
  "Serve a throw-away sample lab. It lives in a temporary folder, and never touches --data or DATABASE_URL.";

export const demo = withListenOptions(newCommand("demo", description)).action(
  async (options: ListenOptions) => {
    const { DEMO_EMAIL, fillSampleLab } = await import("./demo/sample-lab");
    const { serveUntilStopped } = await import("./serve");
    const data = fs.mkdtempSync(path.join(os.tmpdir(), "paperclub-demo-"));
    process.on("exit", () => fs.rmSync(data, { recursive: true, force: true }));
    const password = newId();

    console.error("Preparing a sample lab…");
    const settings = { PAPERCLUB_LOOKUPS: "off", PAPERCLUB_LOG_LEVEL: "warn" };
    await withRuntime(
      { data },
      async (runtime) => {
        await fillSampleLab(runtime, password);
        await serveUntilStopped(runtime, options, (address) =>
          console.log(
            `The demo is running at ${address}\n\n  Email:    ${DEMO_EMAIL}\n  Password: ${password}\n\nIt is deleted when you stop it.`,
          ),
        );
      },
      settings,
    );
    process.exit(0);
  },
);
