import { unzipSync } from "fflate";
import { IMPORT_LIMITS, inMegabytes, tooLarge, unreadable } from "./limits";

/** Its bytes are fetched only if it is read, so slides take no memory. */
export interface InputFile {
  /** With its folders, divided by slashes. */
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export const extensionOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";

export const folderOf = (name: string) => name.slice(0, name.lastIndexOf("/") + 1);

/** Without its folders and its extension. */
export const stemOf = (name: string) => name.slice(folderOf(name).length).replace(/\.[a-z]\w*$/i, "");

/** The wanted parts of a workbook or Word file. They are unpacked in memory, and so have a limit of their own. */
export function unzip(
  { name, bytes }: { name: string; bytes: Uint8Array },
  isWanted: (part: string) => boolean,
) {
  let size = 0;
  const filter = (part: { name: string; size: number; originalSize: number }) => {
    size += Math.max(part.originalSize, part.size);
    return size <= IMPORT_LIMITS.officeBytes && isWanted(part.name);
  };
  let parts;
  try {
    parts = unzipSync(bytes, { filter });
  } catch {
    throw unreadable("imports.damaged", { file: name });
  }
  if (size <= IMPORT_LIMITS.officeBytes) return parts;
  throw tooLarge("imports.fileTooLarge", { file: name, megabytes: inMegabytes(IMPORT_LIMITS.officeBytes) });
}
