import type { Answers, FileReport } from "@/lib/core/imports/draft";
import { readLogs } from "@/lib/core/imports/read";
import { withFiles, type Source } from "./unpack";

export interface ReadJob {
  sources: Source[];
  answers: Answers;
}

/** `attached` names the files that go with the notes. */
export const readSources = ({ sources, answers }: ReadJob) =>
  withFiles(sources, async (files, faults) => {
    const [fault] = faults.values();
    if (fault && !files.length) throw fault;
    const { draft, attached } = await readLogs(files, answers);
    const zips = [...faults].map(([name, { key, particulars }]): FileReport => ({
      name,
      kind: "ignored",
      cause: { key, values: particulars.values },
    }));
    const given = new Set<object>(files);
    // Pictures inside a Word file are nowhere on disk, so they travel as bytes.
    const attachments: Attached[] = [];
    for (const file of attached)
      attachments.push({
        name: file.name,
        size: file.size,
        bytes: given.has(file) ? undefined : await file.read(),
      });
    return { draft: { ...draft, files: [...zips, ...(draft.files ?? [])] }, attached: attachments };
  });

export interface Attached {
  name: string;
  size: number;
  bytes?: Uint8Array;
}

export type ReadSources = typeof readSources;

declare module "@/lib/platform/runtime" {
  interface Runtime {
    readSources: ReadSources;
  }
}
