export interface NamedFile {
  /** With its folders. */
  name: string;
  content: Blob;
}

const isHidden = (name: string) => name.startsWith(".") || name === "node_modules";

async function filesUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (isHidden(entry.name)) return [];
  if (entry.isFile) {
    const content = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: NamedFile[] = [];
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!children.length) return files.toSorted((a, b) => a.name.localeCompare(b.name));
    for (const child of children) files.push(...(await filesUnder(child)));
  }
}

export const chosenFiles = (list: FileList | null) =>
  [...(list ?? [])]
    .map((file) => ({ name: file.webkitRelativePath || file.name, content: file }))
    .filter(({ name }) => !name.split("/").slice(1).some(isHidden))
    .toSorted((a, b) => a.name.localeCompare(b.name));

/** The files of a drop, with those inside any folder. */
export async function droppedFiles({ items, files }: DataTransfer) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(filesUnder))).flat() : chosenFiles(files);
}
