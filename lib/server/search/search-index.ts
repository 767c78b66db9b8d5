// A folded copy of every note, scanned in memory: no database index finds one- and two-character words in every script.
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { yearOf } from "@/lib/core/dates";
import { searchText } from "@/lib/core/search/rank";
import { sieveOf } from "@/lib/core/search/sieve";
import { Vocabulary } from "@/lib/core/search/vocabulary";
import { splitSubject } from "@/lib/core/subjects";
import { changesAfter } from "@/lib/platform/changes/ledger";
import { matchKey } from "@/lib/core/text";
import { batchesOf } from "@/lib/platform/db/batches";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { processState } from "@/lib/platform/runtime";
import type { ReadScope } from "@/lib/platform/scope";
import type { Passage } from "../content/describe";
import { loadDocuments, WITHOUT_NOTE, type Document } from "./documents";

/** The embedded database holds up other requests while it answers, so each query is kept short. */
const BATCH = 100;
const ORIGINAL_CHARACTERS_KEPT = 4_000_000;

// Spelled out, because V8 gives each spread copy a shape of its own, and a scan of those is several times slower.
function indexed(document: Document) {
  const { id, isNote, isHolder, paperIds, kind, title, language, date, day, seriesId, presenters, topicIds } =
    document;
  const text = searchText(document.passages.map(({ text }) => text));
  return {
    id,
    isNote,
    isHolder,
    paperIds,
    kind,
    title,
    titleKey: matchKey(title ?? ""),
    language,
    date,
    day,
    year: yearOf(day),
    seriesId,
    presenters,
    topicIds,
    text,
    sieve: sieveOf(text),
  };
}

export type Indexed = ReturnType<typeof indexed>;

const isNewer = (one: Indexed, other: Indexed) =>
  one.day === other.day ? one.id < other.id : one.day > other.day;

class SearchIndex {
  /** The notes, and the papers that have none, newest first. */
  readonly notes: Indexed[] = [];
  readonly vocabulary = new Vocabulary();
  private readonly byId = new Map<string, Indexed>();
  /** Only snippets need the text as it was written, so a large lab keeps just a part of it. */
  private readonly originals = new LRUCache<Indexed, Passage[]>({ maxSize: ORIGINAL_CHARACTERS_KEPT });
  private clock = -1;
  private readonly inTurn = pLimit(1);

  constructor(private readonly db: ReadDatabase) {}

  /** Brings the copy up to the lab's clock, whichever process moved it. */
  catchUp(clock: number) {
    return this.inTurn(() => (clock > this.clock ? this.update(clock) : undefined));
  }

  /** Each note with its passages. One that has changed meanwhile comes as it is now. */
  async withPassages(notes: Indexed[]) {
    const kept = notes.map((note) => ({ note, passages: this.originals.get(note) }));
    const missing = kept.filter(({ passages }) => !passages).map(({ note }) => note.id);
    const loaded = new Map(
      (missing.length ? await loadDocuments(this.db, missing) : []).map((document) => [
        document.id,
        document,
      ]),
    );
    return kept.flatMap(({ note, passages }) => {
      if (passages) return [{ note, passages }];
      const document = loaded.get(note.id);
      if (!document) return [];
      const current = indexed(document);
      if (current.text !== note.text) return [{ note: current, passages: document.passages }];
      this.keepOriginal(note, document.passages);
      return [{ note, passages: document.passages }];
    });
  }

  private async update(clock: number) {
    const ids = (await this.changedNotes()) ?? (await this.allNotes());
    for (const [index, batch] of batchesOf(ids, BATCH).entries()) {
      if (index) await setImmediate();
      const documents = await loadDocuments(this.db, batch);
      for (const id of batch) this.forget(id);
      for (const document of documents) this.add(document);
    }
    this.clock = clock;
  }

  /** Null at first and after a restore, when any note may have changed. */
  private async changedNotes() {
    if (this.clock < 0) return null;
    const changes = (await changesAfter(this.db, this.clock)).map(({ subject }) => splitSubject(subject));
    if (changes.some(({ kind }) => kind === "everything")) return null;
    const ids = changes.flatMap(({ kind, id }) =>
      id && ["note", "discussion", "paper"].includes(kind) ? id : [],
    );
    return [...new Set(ids)];
  }

  /** Oldest first, so that the newest notes' originals are the ones that stay in memory. */
  private async allNotes() {
    const notes = await this.db.note.findMany({ select: { id: true }, orderBy: { updatedAt: "asc" } });
    const papers = await this.db.paper.findMany({ where: WITHOUT_NOTE, select: { id: true } });
    return [...new Set([...this.byId.keys(), ...[...papers, ...notes].map(({ id }) => id)])];
  }

  private add(document: Document) {
    const note = indexed(document);
    this.byId.set(note.id, note);
    this.vocabulary.learn(note.text);
    this.notes.splice(this.placeOf(note), 0, note);
    this.keepOriginal(note, document.passages);
  }

  private keepOriginal(note: Indexed, passages: Passage[]) {
    this.originals.set(note, passages, { size: note.text.length + 100 });
  }

  private forget(id: string) {
    const note = this.byId.get(id);
    if (!note) return;
    this.byId.delete(id);
    this.originals.delete(note);
    this.notes.splice(this.placeOf(note), 1);
  }

  /** Where a note is in `notes`, or belongs. */
  private placeOf(note: Indexed) {
    let low = 0;
    let high = this.notes.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isNewer(this.notes[middle] ?? note, note)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const searchIndex = processState("searchIndex", ({ db }) => new SearchIndex(db));

export async function currentIndex({ runtime, lab }: Pick<ReadScope, "runtime" | "lab">) {
  const index = searchIndex(runtime);
  await index.catchUp(lab.clock);
  return index;
}
