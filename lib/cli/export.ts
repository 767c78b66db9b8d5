import fs from "node:fs/promises";
import { newCommand, withLab, type DataOptions } from "./command";
import { warnOfFile } from "./warnings";

export const exportCommand = newCommand("export", "Write the lab as readable Markdown with its files.")
  .argument("<out.zip>", "the zip to write")
  .action(async (out: string, options: DataOptions) => {
    const { labArchive } = await import("@/lib/server/export/archive");
    const { saveAllTyping } = await import("@/lib/server/typing/upkeep");
    // Renamed once it is whole, so a failure never replaces an earlier export with half of one.
    const partial = `${out}.partial`;
    try {
      await withLab(options, async (scope) => {
        // A server that crashed may have left some.
        await saveAllTyping(scope.runtime);
        await fs.writeFile(partial, await labArchive(scope, warnOfFile), { mode: 0o600, flush: true });
      });
      await fs.rename(partial, out);
    } finally {
      await fs.rm(partial, { force: true });
    }
    console.log(out);
  });
