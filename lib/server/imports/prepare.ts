// The slow part of an import, done before the write lock is taken: storing files and rendering Markdown.
import { AppError, found, isAppError, type Wording } from "@/lib/core/errors";
import { mapTexts, relink } from "@/lib/core/imports/attachments";
import type { DraftNote, Remark } from "@/lib/core/imports/draft";
import { papersOf } from "@/lib/core/imports/paper-of";
import { paths } from "@/lib/core/paths";
import { answerScope } from "../content/discussion";
import { mediaTypeOf } from "../files/attachments";
import { storeFile } from "../files/store";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { webAddressOf } from "./compare";
import { nameOfFile } from "./keys";
import type { Plan } from "./plan";
import type { Attached } from "./sources";
import { withFiles, type Source } from "./unpack";

/** Streams each into the file store. One that turns out to be damaged is left out, and named in `faults`. */
export function storeAttached(
  runtime: Runtime,
  sources: Source[],
  attached: Attached[],
  onBytes: (count: number) => void,
) {
  return withFiles(attached.length ? sources : [], async (files) => {
    const byName = new Map(files.map((file) => [file.name, file]));
    const stored = new Map<string, { name: string; sha256: string; size: number; mediaType: string }>();
    const faults: Wording[] = [];
    for (const { name, bytes } of attached) {
      try {
        const file = await storeFile(
          runtime,
          bytes ? [bytes] : counted(found(byName.get(name)).stream(), onBytes),
        );
        const mediaType = await mediaTypeOf(runtime, file.sha256);
        stored.set(name, { ...file, mediaType, name: nameOfFile(name) });
      } catch (error) {
        if (!isAppError(error)) throw error;
        faults.push({ key: error.key, values: error.particulars.values });
      }
    }
    return { stored, faults };
  });
}

export async function* counted(chunks: AsyncIterable<Uint8Array>, onBytes: (count: number) => void) {
  for await (const chunk of chunks) {
    onBytes(chunk.length);
    yield chunk;
  }
}

type Stored = Awaited<ReturnType<typeof storeAttached>>["stored"];

function attach(note: DraftNote, stored: Stored, newFiles: string[]) {
  const rows = new Map<string, { id: string } & NonNullable<ReturnType<Stored["get"]>>>();
  const addresses = new Map(Object.entries(note.attachments ?? {}));
  const addressOf = (address: string) => {
    const name = addresses.get(address) ?? "";
    const file = stored.get(name);
    if (!file) return undefined;
    const row = rows.get(name) ?? { id: newId(), ...file };
    rows.set(name, row);
    return paths.file(row.id, row.name);
  };
  for (const [address, name] of addresses) if (newFiles.includes(name)) addressOf(address);
  const linked = addresses.size ? mapTexts(note, (text) => relink(text, addressOf)) : note;
  return { linked, attachments: [...rows.values()] };
}

async function inTurn<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  const results = [];
  for (const item of items) results.push(await work(item));
  return results;
}

async function prepareNote({ render }: Runtime, { note, match }: Plan["items"][number], stored: Stored) {
  const { existing, gains } = match;
  const id = existing?.id ?? newId();
  const { linked, attachments } = attach(
    { ...note, ...gains },
    stored,
    gains?.files ?? Object.values(note.attachments ?? {}),
  );
  const rendered = async <Said extends Remark>(remark: Said) => {
    const id = newId();
    return { ...remark, id, bodyHtml: (await render(remark.body, id)).html };
  };
  const answerOf = async (id: string, answer: string | null) => ({
    id,
    answer,
    answerHtml: answer && (await render(answer, answerScope(id))).html,
  });
  const summary = linked.summary || (existing?.summary ?? "");
  const sessionId = newId();
  const intro = linked.session?.intro ?? "";
  return {
    id,
    source: note,
    existing,
    isChange: match.status === "changed",
    /** Where it is to go, unless it stays where it is. */
    date: gains ? gains.newDate : note.date,
    media: { slidesUrl: webAddressOf(linked.slides), recordingUrl: webAddressOf(linked.recording) },
    topics: [...(existing ? [] : (note.topics ?? [])), ...(linked.tags ?? [])],
    attachments,
    presenters: linked.presenters,
    papers: !gains || gains.hasPaper ? papersOf(note) : [],
    text: { title: linked.title ?? existing?.title ?? null, summary, rendered: await render(summary, id) },
    session: { ...linked.session, id: sessionId, introHtml: (await render(intro, sessionId)).html },
    questions: await inTurn(linked.questions, async ({ comments = [], ...question }) => {
      const asked = await rendered(question);
      return {
        ...asked,
        ...(await answerOf(asked.id, asked.answer)),
        comments: await inTurn(comments, rendered),
      };
    }),
    takeaways: await inTurn(linked.takeaways, rendered),
    answers: await inTurn(gains?.answers ?? [], ({ id, answer }) => answerOf(id, answer)),
  };
}

export type PreparedNote = Awaited<ReturnType<typeof prepareNote>>;

/** Few texts wait for the renderer at a time, so someone who saves a note meanwhile is next in line. */
const LANES = 3;

export async function prepareNotes(
  runtime: Runtime,
  items: Plan["items"],
  stored: Stored,
  onEach: () => void,
) {
  const prepared: PreparedNote[] = [];
  const queue = (function* () {
    yield* items.entries();
  })();
  const work = async () => {
    for (const [index, item] of queue) {
      prepared[index] = await prepareNote(runtime, item, stored).catch((error) => {
        if (!isAppError(error)) throw error;
        const values = { file: `${item.note.file}:${item.note.line}`, cause: error.message };
        throw new AppError(error.code, "imports.inFile", { values });
      });
      onEach();
    }
  };
  await Promise.all(Array.from({ length: LANES }, work));
  return prepared;
}
