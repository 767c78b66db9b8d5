import { newCommand, withRuntime, type DataOptions } from "./command";

export const restore = newCommand("restore", "Restore a backup. Stop the server first.")
  .argument("<file>", "a backup")
  .option("--replace", "replace the lab that is there, after backing it up")
  .action(async (file: string, options: DataOptions & { replace?: boolean }) => {
    const { restoreBackup } = await import("@/lib/server/backup/restore");
    const { record } = await import("@/lib/server/lab/audit");
    const { write } = await import("@/lib/platform/scope");
    await withRuntime(options, async (runtime) => {
      const { createdAt, replaced } = await restoreBackup(runtime, file, options);
      if (await runtime.db.lab.count()) await write(runtime, (scope) => record(scope, "restored", createdAt));
      if (replaced)
        console.error(`The lab that was there is kept in the data folder, as backups/${replaced}`);
      console.log(`Restored the backup of ${createdAt}.`);
    });
  });
