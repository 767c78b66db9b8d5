import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { filesInUse } from "../files/in-use";
import { notifyOrganisers } from "../notices/notify";
import { lastFaultyFiles, makeBackup, type Occasion } from "./folder";

const MOST_NAMED = 10;

/** Makes a backup, and tells organisers once of each file that it finds damaged or missing. Returns its name. */
export async function backUpAndReport(runtime: Runtime, occasion: Occasion) {
  const known = await lastFaultyFiles(runtime);
  const { name, faultyFiles } = await makeBackup(runtime, occasion);
  const fresh = faultyFiles.filter((hash) => !known.includes(hash));
  if (!fresh.length) return name;

  await write(runtime, async (scope) => {
    const inUse = await filesInUse(scope.db);
    const names = fresh.flatMap((hash) => inUse.get(hash) ?? []);
    if (!names.length) return;
    runtime.log.error({ files: fresh }, "Files are damaged or missing");
    const values = { count: names.length, names: names.slice(0, MOST_NAMED) };
    await notifyOrganisers(scope, { kind: "filesFaulty", values, path: "/settings/status" });
  });
  return name;
}
