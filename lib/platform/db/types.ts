import type { Prisma } from "./generated/client";

export type * from "./generated/client";

/** The database, or a transaction on it. */
export type Database = Prisma.TransactionClient;
