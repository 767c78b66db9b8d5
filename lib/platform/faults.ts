import { AppError, isAppError } from "@/lib/core/errors";

const DISK_FULL = /ENOSPC|EDQUOT|No space left|quota exceeded|\b53100\b/i;

/** How each layer says that the database cannot be reached. */
const DATABASE_AWAY = [
  // The network.
  /ECONNRE|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN/,
  // PostgreSQL: shutting down, starting, or out of connections.
  /\b(57P0\d|53300|25P03)\b|database system is|embedded database stopped/,
  // Its driver.
  /Connection terminated|not queryable|timeout (exceeded|expired)/,
  // Prisma, which for plain SQL gives words in place of codes.
  /\bP(1001|1002|1008|1017|2024|2028|2037)\b|Can't reach database|closed the connection|Operation has timed out/,
  // Its adapter, whose errors come bare from BEGIN and COMMIT, with PostgreSQL's code in their cause.
  /DatabaseNotReachable|ConnectionClosed|SocketTimeout/,
];

/** An error as a refusal that people can act on, or null for one that is a fault in the program. */
export function asRefusal(error: unknown) {
  if (isAppError(error)) return error;
  const { code, message, cause } = Object(error) as NodeJS.ErrnoException;
  const text = `${code} ${Object(cause).originalCode} ${message}`;
  if (DISK_FULL.test(text)) return new AppError("unavailable", "errors.diskFull");
  return DATABASE_AWAY.some((sign) => sign.test(text)) ? new AppError("unavailable") : null;
}
