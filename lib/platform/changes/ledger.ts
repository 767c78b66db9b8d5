import { splitSubject, type Subject } from "@/lib/core/subjects";
import type { ReadDatabase } from "../db/types";
import { processState, type ReadRuntime } from "../runtime";

export const changesAfter = (db: ReadDatabase, clock: number) =>
  db.$queryRaw<
    { subject: Subject; clock: number }[]
  >`SELECT subject, clock FROM "Change" WHERE clock > ${clock}`;

/** This process's copy of when each subject last changed, whichever process changed it. */
class Ledger {
  private readonly changedAt = new Map<Subject, number>();
  /** The clock at which this process began to keep count. Anything may have changed before it. */
  private openedAt = Infinity;
  private clock = -1;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: ReadDatabase) {}

  /** Reads on until it has every change up to `clock`. */
  async catchUp(clock: number) {
    if (clock <= this.clock) return;
    const turn = this.queue.then(() => (clock > this.clock ? this.readOn(clock) : undefined));
    this.queue = turn.catch(() => {});
    await turn;
  }

  /** Whether something that was read at `clock`, and shows these subjects, may be out of date. */
  touchedSince(clock: number, subjects: Subject[]) {
    const isLater = (subject: Subject) => (this.changedAt.get(subject) ?? 0) > clock;
    if (subjects.includes("everything")) return this.clock > clock;
    return clock < this.openedAt || isLater("everything") || isLater("lab") || subjects.some(isLater);
  }

  private async readOn(clock: number) {
    this.openedAt = Math.min(this.openedAt, clock);
    const changes = this.clock < 0 ? [] : await changesAfter(this.db, this.clock);
    this.clock = clock;
    for (const change of changes) {
      for (const subject of [change.subject, splitSubject(change.subject).kind])
        this.changedAt.set(subject, Math.max(change.clock, this.changedAt.get(subject) ?? 0));
      this.clock = Math.max(this.clock, change.clock);
    }
  }
}

const ledger = processState("ledger", ({ db }) => new Ledger(db));

export async function ledgerAt({ runtime, lab }: { runtime: ReadRuntime; lab: { clock: number } }) {
  await ledger(runtime).catchUp(lab.clock);
  return ledger(runtime);
}
