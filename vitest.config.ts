import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,components}/**/*.test.ts"],
    reporters: process.env.CI ? ["default", "./e2e/support/unexpected-skips.ts"] : ["default"],
    globalSetup: "lib/server/testing/migrated-template.ts",
    // Files in one worker share its modules, and so its database, which takes a second to open.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
