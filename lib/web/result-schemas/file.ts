import fs from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/lib/platform/package";

export const RESULT_SCHEMAS_FILE = path.join(PACKAGE_ROOT, ".next/result-schemas.json");

/** By operation. `npm run dev` makes no build, and may have none. */
export const readResultSchemas = (): Record<string, object> =>
  fs.existsSync(RESULT_SCHEMAS_FILE) ? JSON.parse(fs.readFileSync(RESULT_SCHEMAS_FILE, "utf8")) : {};
