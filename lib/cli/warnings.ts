import type { FileFault } from "@/lib/server/files/check";

export const warnOfFile = ({ name, fault }: { name: string; fault: FileFault }) =>
  console.error(`Warning: the file ${name} is ${fault}.`);
