import { splitPlace } from "@/lib/core/schedule/place";
import { startsAt } from "@/lib/core/wall-time";
import type { Scope } from "@/lib/platform/scope";
import { batchesOf, insertRows } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { PreparedNote } from "./prepare";

interface OnDay {
  id: string;
  time?: string | null;
  title?: string | null;
  cancelledAt: Date | null;
  /** The position of the next talk. */
  next: number;
}

/** Finds each new or moved talk a place last in the lab's session on its date, which is created if there is none. */
export async function placeTalks({ db, lab, now }: Scope, notes: PreparedNote[], importId: string) {
  const talks = notes.flatMap(({ date, ...note }) => (date ? { ...note, date } : []));
  const days = new Map<string, OnDay[]>();
  const add = (date: string, session: OnDay) => {
    days.set(date, [...(days.get(date) ?? []), session]);
    return session;
  };
  for (const dates of batchesOf([...new Set(talks.map(({ date }) => date))])) {
    const sessions = await withBin(db).session.findMany({
      where: { date: { in: dates } },
      select: {
        id: true,
        date: true,
        time: true,
        title: true,
        cancelledAt: true,
        talks: { select: { position: true } },
      },
      orderBy: [{ time: "asc" }, { id: "asc" }],
    });
    for (const { date, talks, ...session } of sessions) {
      add(date, { ...session, next: Math.max(-1, ...talks.map(({ position }) => position)) + 1 });
    }
  }

  const created = [];
  const places = new Map<string, { sessionId: string; position: number }>();
  for (const {
    id,
    date,
    session: { cancelled, place = null, isZoneByOffset, ...wanted },
  } of talks) {
    const agrees = (ours?: string | null, theirs?: string) => !ours || !theirs || ours === theirs;
    let session = days
      .get(date)
      ?.find(
        ({ time, title, cancelledAt }) =>
          !cancelledAt === !cancelled && agrees(time, wanted.time) && agrees(title, wanted.title),
      );
    if (!session) {
      const { time = null, timeZone: given = lab.timeZone } = wanted;
      const startIn = (timeZone: string) => startsAt({ date, time, timeZone });
      const isLabsZone = isZoneByOffset && startIn(given) === startIn(lab.timeZone);
      const timeZone = time && (isLabsZone ? lab.timeZone : given);
      const row = {
        ...wanted,
        ...splitPlace(place),
        date,
        timeZone,
        importId,
        cancelledAt: cancelled ? now : null,
      };
      created.push({ ...row, intro: wanted.intro ?? "", createdAt: now, updatedAt: now, datedAt: now });
      session = add(date, { ...row, next: 0 });
    }
    places.set(id, { sessionId: session.id, position: session.next++ });
  }
  await insertRows(db, "Session", created);
  return { places, count: created.length };
}
