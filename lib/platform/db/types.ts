import type { Prisma } from "./generated/client";

export type * from "./generated/client";

/** The database, or a transaction on it. */
export type Database = Prisma.TransactionClient;

type Reading = "findUnique" | "findUniqueOrThrow" | "findFirst" | "findFirstOrThrow" | "findMany";
type Counting = "count" | "aggregate" | "groupBy";

/** The database without the means to write. */
export type ReadDatabase = Pick<Database, "$queryRaw"> & {
  [Model in Uncapitalize<Prisma.ModelName>]: Pick<Database[Model], Reading | Counting>;
};
