import { AppError } from "../errors";
import { LIMITS } from "../limits";
import type { MessageKey, MessageValues } from "../translate";

const MEGABYTE = 1_000_000;

export const IMPORT_LIMITS = {
  bytes: LIMITS.importBytes,
  /** A workbook or a Word file, packed and unpacked. */
  officeBytes: 200 * MEGABYTE,
  textBytes: 20 * MEGABYTE,
  files: LIMITS.importFiles,
  notes: 20_000,
  rows: 50_000,
  columns: 200,
  /** A longer line is prose: it is kept, and not searched for dates, names or titles. */
  lineLength: 2000,
  seconds: 120,
} as const;

export const inMegabytes = (bytes: number) => bytes / MEGABYTE;

export const tooLarge = (key: MessageKey, values: MessageValues) =>
  new AppError("too_large", key, { values });

export const unreadable = (key: MessageKey, values: MessageValues) =>
  new AppError("invalid", key, { values });
