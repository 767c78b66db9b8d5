import fs from "node:fs";
import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const tests = ["**/*.test.ts", "**/testing/**", "e2e/**"];

/** The folders of lib/server. Each may import only those before it. */
const FEATURES = [
  "content",
  "files",
  "audit",
  "notices",
  "access",
  "lab",
  "live",
  "texts",
  "notes",
  "discussion",
  "typing",
  "sessions",
  "search",
  "schedule",
  "people",
  "papers",
  "reader",
  "related",
  "meeting",
  "overview",
  "topics",
  "reminders",
  "delivery",
  "imports",
  "merging",
  "bin",
  "export",
  "backup",
  "markdown",
];

const unplaced = fs
  .readdirSync(`${import.meta.dirname}/lib/server`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "testing" && !FEATURES.includes(entry.name));
if (unplaced.length) throw new Error(`Give lib/server/${unplaced[0].name} its place in FEATURES.`);

const laterThan = (feature) => ({
  regex: `^(?:(?:\\.\\./)+|@/lib/server/)(?:${[...FEATURES.slice(FEATURES.indexOf(feature) + 1), "operations$"].join("|")})(?:/|$)`,
  message: `That comes after ${feature} in eslint.config.js. Move what both need to the earlier one.`,
});

const barred = {
  features: { group: ["@/lib/server/*"], message: "lib/platform is plumbing, and knows no feature." },
  server: {
    group: ["@/lib/server/*", "@/lib/platform/*"],
    message: "lib/core holds pure rules. Move this code to lib/server.",
  },
  serverValues: {
    group: ["@/lib/server/*", "@/lib/platform/*", "@/lib/web/*"],
    allowTypeImports: true,
    message: "Components get their data as props. Call the operation in the page.",
  },
  web: {
    group: ["@/lib/web/*", "next", "next/*", "next-auth", "next-auth/*", "next-intl", "react"],
    message: "Only lib/web, components and app know about the web framework.",
  },
  pages: { group: ["@/app/*", "@/components/*"], message: "lib does not import pages or components." },
  routes: { group: ["@/app/*"], message: "Move what is shared to components." },
  cli: { group: ["@/lib/cli/*"], message: "Nothing imports a command. Move what is shared to lib/server." },
  database: {
    group: ["@/lib/platform/db/*"],
    message: "Routes hold no queries. Write an operation in lib/server.",
  },
  io: {
    group: ["node:fs", "node:fs/*", "node:net", "node:http"],
    message: "lib/core does no input or output.",
  },
};

const layer = (folder, ...patterns) => ({
  files: [`${folder}/**`],
  ignores: tests,
  rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  globalIgnores([".next", ".dev-data", "dist", "lib/platform/db/generated", "e2e/results", "next-env.d.ts"]),
  next,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["{app,components,lib,prisma}/**/*.{ts,tsx}"],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]:not([init.elements.0.type=SpreadElement])",
          message: "Declare each value by itself.",
        },
      ],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  // Fixtures hand over their value through a function that is named like a React hook.
  { files: tests, rules: { "react-hooks/rules-of-hooks": "off", "no-empty-pattern": "off" } },
  layer("lib/core", barred.server, barred.web, barred.pages, barred.cli, barred.io),
  layer("lib/platform", barred.features, barred.web, barred.pages, barred.cli),
  layer("lib/server", barred.web, barred.pages, barred.cli),
  FEATURES.map((name) => layer(`lib/server/${name}`, laterThan(name), barred.web, barred.pages, barred.cli)),
  layer("lib/web", barred.pages, barred.cli),
  layer("lib/cli", barred.pages),
  layer("components", barred.serverValues, barred.routes, barred.cli),
  layer("app", barred.database, barred.cli),
);
