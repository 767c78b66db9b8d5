import { z } from "zod";
import { found } from "@/lib/core/errors";
import { query, task } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { manifestOf } from "./archive";
import { completeBackup } from "./download";
import { storedBackups } from "./folder";
import { backUpAndReport } from "./report";
import { getStatus } from "./status";

const urlOf = (name: string) => `/backups/${name}`;

export const listBackups = shortList({
  summary:
    "List the backups in the data folder, newest first. GET a `url` to download one, whole, in about `size` bytes.",
  role: "organiser",
  input: z.object({}),
  async run({ runtime }) {
    const items = [];
    for (const { file, size, ...backup } of await storedBackups(runtime)) {
      const filesBytes = (await manifestOf(file))?.beside?.filesBytes ?? 0;
      items.push({ ...backup, size: size + filesBytes, url: urlOf(backup.name) });
    }
    return { items };
  },
  shows: ["everything"],
});

const createBackup = task({
  summary: "Back everything up now. GET the `url` to download it.",
  role: "organiser",
  input: z.object({}),
  async run({ runtime }) {
    const name = await backUpAndReport(runtime, "manual");
    return { name, url: urlOf(name) };
  },
});

/** Not in the JSON API's list, because its result is a file: GET /backups/NAME */
export const downloadBackup = query({
  summary: "A backup as one complete file.",
  role: "organiser",
  input: z.object({ name: z.string() }),
  async run({ runtime }, input) {
    const backup = found((await storedBackups(runtime)).find(({ name }) => name === input.name));
    return { name: backup.name, content: completeBackup(runtime, backup) };
  },
  shows: ["everything"],
});

export const backupOperations = {
  "backup.create": createBackup,
  "backup.list": listBackups,
  "lab.status": getStatus,
};
