import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { PrismaClient } from "./generated/client";

const MOST_PREPARED = 1000;
const names = new Map<string, string>();

/** A named statement is parsed and planned once, which halves its cost. Lists of many values rarely come again. */
function statementName(sql: string) {
  if (!names.has(sql) && names.size < MOST_PREPARED && !sql.includes("$30"))
    names.set(sql, `paperclub_${names.size}`);
  return names.get(sql) ?? "";
}

export function clientOver(pool: pg.Pool) {
  return new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: ({ sql }) => statementName(sql) }),
    // Writes take turns, so one may wait behind an import.
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
}
