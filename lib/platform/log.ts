import { format } from "node:util";
import pino, { type DestinationStream, type Logger } from "pino";
import type { Settings } from "./settings";

/** Texts that grant access, wherever a library may quote them: an address's password, an API token, a secret link. */
const SECRETS = [
  /(?<=:\/\/[^\s/:@"]{0,200}:)[^\s/"]+(?=@)/g,
  /(?<=\bpc_)[\w-]{20,}/g,
  /(?<=\/(?:setup|join|calendar)\/)[\w-]{20,}/g,
];

/** Only an error's kind and place. Its other fields can hold a row, a request or a connection's password. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: typeof error === "string" ? error : typeof error };
  const { name, code, digest, cause } = error as NodeJS.ErrnoException & { digest?: string };
  // Prisma quotes the query's arguments above the line that gives the reason.
  const message = name.startsWith("PrismaClient") ? error.message.trim().split("\n").at(-1) : error.message;
  return {
    type: name,
    code,
    digest,
    message,
    stack: error.stack?.replace(error.message, "").split("\n").slice(1).join("\n"),
    cause: cause instanceof Error && depth < 3 ? describeError(cause, depth + 1) : undefined,
  };
}

/** A log on a full disk must not stop the server. Lines wait for room, up to a megabyte of them. */
const standardError = () =>
  pino.destination({ dest: process.stderr.fd, sync: true, maxLength: 1e6 }).on("error", () => {});

/** JSON lines, with secrets taken out. */
export function openLog(settings: Settings, destination: DestinationStream = standardError()) {
  const streamWrite = (line: string) =>
    SECRETS.reduce((text, secret) => text.replace(secret, "[hidden]"), line);
  return pino(
    {
      level: settings.PAPERCLUB_LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      hooks: { streamWrite },
    },
    destination,
  );
}

/** Sends to the log what Next.js and Node would print by themselves, such as the errors of a page's rendering. */
export function captureConsole(log: Logger) {
  for (const level of ["error", "warn"] as const) {
    console[level] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error);
      const words = format(...parts.filter((part) => typeof part !== "object"));
      log[level]({ err }, /\p{L}/u.test(words) ? words : "A request failed");
    };
  }
}
