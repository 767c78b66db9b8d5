import path from "node:path";
import { newCommand, withRuntime, type DataOptions } from "./command";
import { warnOfFile } from "./warnings";

type RestoreOptions = DataOptions & { replace?: boolean };

async function restoreInto(options: RestoreOptions, file: string) {
  const { restoreBackup } = await import("@/lib/server/backup/restore");
  const { record } = await import("@/lib/server/audit/entries");
  const { write } = await import("@/lib/platform/scope");
  await withRuntime(options, async (runtime) => {
    const { createdAt, replaced, faultyFiles } = await restoreBackup(runtime, file, options);
    if (await runtime.db.lab.count()) await write(runtime, (scope) => record(scope, "restored", createdAt));
    if (replaced)
      console.error(`The lab that was there is backed up in the data folder, as backups/${replaced}`);
    faultyFiles.forEach(warnOfFile);
    if (faultyFiles.length)
      console.error(
        "All else is whole. If this backup came from a backups folder, it needs that folder's paperclub-file-*.tar.gz beside it.",
      );
    console.log(`Restored the backup of ${createdAt}.`);
  });
}

/** Only for a backup that will restore, or a mistyped name would leave an empty lab in the damaged one's place. */
async function setDamagedAside(dataFolder: string, file: string) {
  const { withStage } = await import("@/lib/server/backup/format");
  const { unpack } = await import("@/lib/server/backup/unpack");
  const { replaceDamaged } = await import("@/lib/platform/db/embedded");
  await withStage({ dataFolder }, (stage) => unpack(file, stage));
  const aside = await replaceDamaged(dataFolder);
  if (aside) console.error(`The damaged database is now in ${aside}. Delete it once all is well.`);
}

export const restore = newCommand("restore", "Restore a backup. Stop the server first.")
  .argument("<file>", "a backup")
  .option("--replace", "replace the lab that is there, after backing it up")
  .action(async (file: string, options: RestoreOptions) => {
    const { DamagedFolder } = await import("@/lib/platform/db/damage");
    try {
      await restoreInto(options, file);
    } catch (error) {
      if (!(error instanceof DamagedFolder)) throw error;
      await setDamagedAside(path.resolve(options.data), file);
      await restoreInto(options, file);
    }
  });
