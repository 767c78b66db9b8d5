// Stores a lab and its backup as this version writes them, for upgrade.spec.ts to open in every later one.
// Run it on a built checkout for each release that changes the backup format or the embedded PostgreSQL:
//   npx tsx e2e/faults/store-release.ts
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { create } from "tar";
import { withRuntime } from "../../lib/cli/command";
import { fillSampleLab } from "../../lib/cli/demo/sample-lab";
import { FORMAT } from "../../lib/server/backup/format";
import { VERSION } from "../../lib/platform/package";
import { apiClient, createLab, paperclub, PASSWORD, serve, temporaryFolder } from "../support/product";
import { KEEPSAKE } from "./keepsake";

const data = temporaryFolder();
await withRuntime({ data }, (runtime) => fillSampleLab(runtime, PASSWORD), { PAPERCLUB_LOOKUPS: "off" });
const token = await createLab(data);

const server = await serve(["start", "--data", data]);
const api = apiClient(server.url, token);
const { title, summary, question, file } = KEEPSAKE;
const { id: noteId } = await api("note.create", { title, summary });
await api("question.ask", { noteId, body: question });
await fetch(`${server.url}/api/files?noteId=${noteId}&name=slides.txt`, {
  method: "POST",
  headers: { authorization: `Bearer ${token}` },
  body: file,
});
await api("calendar.link");
await server.stop();

const target = path.join(import.meta.dirname, "stored", `${VERSION}-format-${FORMAT}`);
fs.mkdirSync(target, { recursive: true });
const backup = await paperclub(["backup", path.join(target, "backup.tar.gz"), "--data", data]);
if (backup.code) throw new Error(backup.stderr);

// Brotli's long window finds what the cluster's three databases have in common, which gzip cannot.
const lab = await create({ cwd: data, portable: true }, ["database", "files", "secret"]).concat();
const params = { [zlib.constants.BROTLI_PARAM_LGWIN]: 24, [zlib.constants.BROTLI_PARAM_QUALITY]: 9 };
fs.writeFileSync(path.join(target, "lab.tar.br"), zlib.brotliCompressSync(lab, { params }));
fs.rmSync(data, { recursive: true });
console.log(target);
