import pLimit from "p-limit";
import { splitSubject, type Subject } from "@/lib/core/subjects";
import type { ReadDatabase } from "../db/types";
import { processState, type ReadRuntime } from "../runtime";

export const changesAfter = (db: ReadDatabase, clock: number) =>
  db.$queryRaw<
    { subject: Subject; clock: number }[]
  >`SELECT subject, clock FROM "Change" WHERE clock > ${clock}`;

/** This process's copy of when each subject last changed, whichever process changed it. */
export class Ledger {
  private readonly changedAt = new Map<Subject, number>();
  /** The clock at which this process began to keep count. Anything may have changed before it. */
  private openedAt = Infinity;
  private clock = -1;
  /** Leaves out meetings, which change with each page turned and are shown only by those who ask for them. */
  private anythingChangedAt = 0;
  private readonly inTurn = pLimit(1);

  constructor(private readonly db: ReadDatabase) {}

  /** Reads on until it has every change up to `clock`. */
  async catchUp(clock: number) {
    if (clock <= this.clock) return;
    await this.inTurn(async () => {
      if (this.clock < 0) this.clock = this.openedAt = clock;
      if (clock > this.clock) await this.readAfter(this.clock);
      this.clock = Math.max(this.clock, clock);
    });
  }

  /** For a page that was rendered before this process began to keep count. */
  async reachBack(clock: number) {
    if (clock >= this.openedAt) return;
    await this.inTurn(async () => {
      if (clock < this.openedAt) await this.readAfter(clock);
      this.openedAt = Math.min(this.openedAt, clock);
    });
  }

  /** Whether something that was read at `clock`, and shows these subjects, may be out of date. */
  touchedSince(clock: number, subjects: Subject[]) {
    const isLater = (subject: Subject) => (this.changedAt.get(subject) ?? 0) > clock;
    if (subjects.includes("everything") && this.anythingChangedAt > clock) return true;
    return clock < this.openedAt || isLater("everything") || isLater("lab") || subjects.some(isLater);
  }

  private async readAfter(clock: number) {
    for (const change of await changesAfter(this.db, clock)) {
      for (const subject of [change.subject, splitSubject(change.subject).kind])
        this.changedAt.set(subject, Math.max(change.clock, this.changedAt.get(subject) ?? 0));
      if (splitSubject(change.subject).kind !== "meeting")
        this.anythingChangedAt = Math.max(this.anythingChangedAt, change.clock);
      this.clock = Math.max(this.clock, change.clock);
    }
  }
}

const ledger = processState("ledger", ({ db }) => new Ledger(db));

export async function ledgerAt({ runtime, lab }: { runtime: ReadRuntime; lab: { clock: number } }) {
  await ledger(runtime).catchUp(lab.clock);
  return ledger(runtime);
}
