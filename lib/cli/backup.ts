import path from "node:path";
import { newCommand, withRuntime, type DataOptions } from "./command";
import { warnOfFile } from "./warnings";

export const backup = newCommand(
  "backup",
  "Write everything to one file that restores into either kind of database.",
)
  .argument("<out>", "the file to write, such as lab.tar.gz")
  .action(async (out: string, options: DataOptions) => {
    const { writeBackup } = await import("@/lib/server/backup/write");
    const { faultsAmong } = await import("@/lib/server/files/check");
    const { filesInUse } = await import("@/lib/server/files/in-use");
    await withRuntime(options, async (runtime) => {
      // An empty backup from a mistyped folder must not pass for a real one.
      if (!(await runtime.db.lab.count()))
        throw new Error(`There is no lab in ${runtime.dataFolder}. Check --data.`);
      const faulty = await writeBackup(runtime, path.resolve(out));
      const suspects = [...(await filesInUse(runtime.db))].filter(([hash]) => faulty.includes(hash));
      (await faultsAmong(runtime, suspects)).forEach(warnOfFile);
    });
    console.log(path.resolve(out));
  });
