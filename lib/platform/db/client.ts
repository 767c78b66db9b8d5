import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { PrismaClient } from "./generated/client";
import { hidingBin } from "./hide-bin";

const MOST_PREPARED = 1000;
/** A statement with more parameters than this holds a list of values, whose length rarely comes again. */
const MOST_PARAMETERS = 30;
const names = new Map<string, string>();

/** A named statement is parsed and planned once, which halves its cost. */
function statementName({ sql, args }: { sql: string; args: unknown[] }) {
  if (!names.has(sql) && names.size < MOST_PREPARED && args.length <= MOST_PARAMETERS)
    names.set(sql, `paperclub_${names.size}`);
  return names.get(sql) ?? "";
}

export function clientOver(pool: pg.Pool) {
  const client = new PrismaClient({
    adapter: new PrismaPg(pool, { statementNameGenerator: statementName }),
    // Writes take turns, so one may wait behind an import.
    transactionOptions: { maxWait: 60_000, timeout: 120_000 },
  });
  return hidingBin(client);
}
