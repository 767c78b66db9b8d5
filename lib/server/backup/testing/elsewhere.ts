import path from "node:path";
import { emptyDatabase, openEmbeddedDatabase } from "../../testing/databases";
import { runtimeOver, test as base } from "../../testing/lab";

export const test = base.extend({
  spare: [
    async ({}, use) => {
      const database = await openEmbeddedDatabase();
      await use(database);
      await database.close();
    },
    { scope: "file" },
  ],
  /** A second installation, always embedded. With TEST_DATABASE_URL, the first is on a server. */
  elsewhere: async ({ runtime, spare }, use) => {
    await emptyDatabase(spare.pool);
    await use(runtimeOver(spare, path.join(runtime.dataFolder, "elsewhere")));
  },
});
