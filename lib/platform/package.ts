import { createRequire } from "node:module";
import path from "node:path";

// The package names itself, which works the same from the source and from the bundle in dist/.
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = path.dirname(require.resolve("paperclub/package.json"));
export const VERSION: string = require("paperclub/package.json").version;

export const folderOfDependency = (name: string) =>
  path.dirname(createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve(`${name}/package.json`));
