import path from "node:path";
import { z } from "zod";
import { found } from "@/lib/core/errors";
import { query, task } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { keepBackup, shelfFolder, shelvedBackups } from "./shelf";

const urlOf = (name: string) => `/backups/${name}`;

export const listBackups = shortList({
  summary: "List the backups in the data folder, newest first. GET a `url` to download one.",
  role: "organiser",
  input: z.object({}),
  run: async ({ runtime }) => ({
    items: (await shelvedBackups(runtime)).map((backup) => ({ ...backup, url: urlOf(backup.name) })),
  }),
});

const createBackup = task({
  summary: "Back everything up now. GET the `url` to download it.",
  role: "organiser",
  input: z.object({}),
  async run({ runtime }) {
    const name = await keepBackup(runtime, "manual");
    return { name, url: urlOf(name) };
  },
});

/** Not in the JSON API's list, because its result is a place on disk: GET /backups/NAME */
export const locateBackup = query({
  summary: "Find a backup's file.",
  role: "organiser",
  input: z.object({ name: z.string() }),
  async run({ runtime }, input) {
    const { name, size } = found((await shelvedBackups(runtime)).find(({ name }) => name === input.name));
    return { name, size, path: path.join(shelfFolder(runtime), name) };
  },
});

export const backupOperations = {
  "backup.create": createBackup,
  "backup.list": listBackups,
};
