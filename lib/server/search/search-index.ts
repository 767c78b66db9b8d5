// A folded copy of every note, scanned in memory: no database index finds one- and two-character words in every script.
import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { yearOf } from "@/lib/core/dates";
import { searchText } from "@/lib/core/search/rank";
import { sieveOf } from "@/lib/core/search/sieve";
import { matchKey } from "@/lib/core/text";
import type { Database } from "@/lib/platform/db/types";
import { processState } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { loadDocuments, type Document, type Passage } from "./documents";

/** The embedded database holds up other requests while it answers, so each query is kept short. */
const BATCH = 100;
const ORIGINAL_CHARACTERS_KEPT = 4_000_000;

// Spelled out, because V8 gives each spread copy a shape of its own, and a scan of those is several times slower.
function indexed(document: Document) {
  const { id, kind, title, language, date, day, seriesId, presenters, topicIds, changeClock, inBin } =
    document;
  const text = inBin ? "" : searchText(document.passages.map(({ text }) => text));
  const [sieve, titleKey, year] = [sieveOf(text), matchKey(title ?? ""), yearOf(day)];
  return {
    id,
    kind,
    title,
    titleKey,
    language,
    date,
    day,
    year,
    seriesId,
    presenters,
    topicIds,
    changeClock,
    inBin,
    text,
    sieve,
  };
}

export type Indexed = ReturnType<typeof indexed>;

const isNewer = (one: Indexed, other: Indexed) =>
  one.day === other.day ? one.id < other.id : one.day > other.day;

class SearchIndex {
  /** The notes that are not in the bin, newest first. */
  readonly notes: Indexed[] = [];
  private readonly byId = new Map<string, Indexed>();
  /** Only snippets need the text as it was written, so a large lab keeps just a part of it. */
  private readonly originals = new LRUCache<Indexed, Passage[]>({ maxSize: ORIGINAL_CHARACTERS_KEPT });
  private sumOfClocks = 0;
  private clock: number | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Database) {}

  /** Brings the copy up to the lab's clock, whichever process moved it. */
  catchUp(clock: number) {
    const turn = this.queue.then(() => (clock === this.clock ? undefined : this.update(clock)));
    this.queue = turn.catch(() => {});
    return turn;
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
      if (!document || document.inBin) return [];
      if (document.changeClock !== note.changeClock)
        return [{ note: indexed(document), passages: document.passages }];
      this.keepOriginal(note, document.passages);
      return [{ note, passages: document.passages }];
    });
  }

  private async update(clock: number) {
    await this.load(await this.marks(this.clock));
    // An undone import or a restored backup removes notes without a mark, which shows in the totals.
    const [totals] = await this.db.$queryRaw<{ count: number; sum: number }[]>`
      SELECT count(*)::float8 AS count, coalesce(sum("changeClock"), 0)::float8 AS sum FROM "Note"
      WHERE "deletedAt" IS NULL`;
    if (totals?.count !== this.byId.size || totals.sum !== this.sumOfClocks) {
      const marks = await this.marks();
      const present = new Set(marks.map(({ id }) => id));
      for (const id of this.byId.keys()) if (!present.has(id)) this.forget(id);
      await this.load(marks);
    }
    this.clock = clock;
  }

  /** Oldest first, so that the newest notes' originals are the ones kept. */
  private marks(after?: number) {
    return this.db.note.findMany({
      where: { changeClock: { gt: after } },
      select: { id: true, changeClock: true },
      orderBy: { changeClock: "asc" },
    });
  }

  private async load(marks: { id: string; changeClock: number }[]) {
    const ids = marks
      .filter(({ id, changeClock }) => this.byId.get(id)?.changeClock !== changeClock)
      .map(({ id }) => id);
    for (let start = 0; start < ids.length; start += BATCH) {
      if (start) await setImmediate();
      for (const document of await loadDocuments(this.db, ids.slice(start, start + BATCH)))
        this.keep(document);
    }
  }

  private keep(document: Document) {
    const note = indexed(document);
    this.forget(note.id);
    this.byId.set(note.id, note);
    this.sumOfClocks += note.changeClock;
    if (note.inBin) return;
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
    this.sumOfClocks -= note.changeClock;
    this.originals.delete(note);
    if (!note.inBin) this.notes.splice(this.placeOf(note), 1);
  }

  /** Where a note is in `notes`, or belongs. */
  private placeOf(note: Indexed) {
    let [low, high] = [0, this.notes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isNewer(this.notes[middle] ?? note, note)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const searchIndex = processState("searchIndex", ({ db }) => new SearchIndex(db));

export async function currentIndex({ runtime, lab }: Pick<Scope, "runtime" | "lab">) {
  const index = searchIndex(runtime);
  await index.catchUp(lab.clock);
  return index;
}
