import fs from "node:fs";
import path from "node:path";

export const resultSchemasFile = (packageRoot: string) => path.join(packageRoot, ".next/result-schemas.json");

/** By operation. `npm run dev` makes no build, and may have none. */
export function readResultSchemas(packageRoot: string): Record<string, object> {
  const file = resultSchemasFile(packageRoot);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : {};
}
