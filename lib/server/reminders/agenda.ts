// Reminders and the overdue list are worked out from how things stand, so neither can say what is no longer true.
import { z } from "zod";
import { addDays, dateAt, daysBetween, HOUR } from "@/lib/core/dates";
import type { Notice } from "@/lib/core/notices/notice";
import { paths, readPath } from "@/lib/core/paths";
import { hasPresenter, isVacant, openSlotsOf, presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead, whenOf } from "@/lib/core/schedule/when";
import { isOpen } from "../discussion/questions";
import { papersOfSession } from "../notes/view";
import { programmeOf } from "../schedule/news";
import { held } from "../schedule/turns";
import type { Scope, ReadScope } from "@/lib/platform/scope";
import { byDate, sessionRow, toSession } from "../sessions/view";
import { shortList } from "@/lib/platform/short-list";

/** A day's reminders wait for the morning. */
const REMINDER_HOUR = 9;
/** How long after it fell due a write-up is still worth a reminder, and a place on the overdue list. */
const CHASE_DAYS = 7;
const OVERDUE_DAYS = 90;

/** The sessions that are near enough to matter, and what each talk still lacks. */
async function readAgenda(scope: ReadScope, daysBack: number) {
  const { db, lab, now } = scope;
  const day = dateAt(new Date(now.getTime() - REMINDER_HOUR * HOUR), lab.timeZone);
  const daysAhead = Math.max(lab.turnNoticeDays, lab.paperNoticeDays, lab.labNoticeDays);
  const near = {
    ...held,
    date: { gte: addDays(day, -lab.writeUpGraceDays - daysBack), lte: addDays(day, daysAhead) },
  };
  const rows = await db.session.findMany({
    where: near,
    select: { ...sessionRow, datedAt: true, importId: true },
    orderBy: byDate("asc"),
  });
  const unwritten = await db.note.findMany({
    where: { session: near, summary: "" },
    select: { id: true, createdAt: true },
  });
  const blanks = new Map(unwritten.map((note) => [note.id, note]));
  const untitledWithPaper = await db.note.findMany({
    where: { session: near, title: null, papers: { some: {} } },
    select: { id: true },
  });

  return rows.flatMap(({ datedAt, importId, ...row }) => {
    const session = toSession(row);
    const wasForeseen = (enteredAt: Date) =>
      daysBetween(dateAt(enteredAt, lab.timeZone), session.date) >= (importId ? 1 : 0);
    if (!wasForeseen(datedAt)) return [];
    const daysLeft = daysBetween(day, session.date);
    const ahead = isAhead(session, scope);
    const isWithin = (leadDays: number) => ahead && leadDays > 0 && daysLeft <= leadDays;
    const isPastGrace = !ahead && lab.writeUpGraceDays > 0 && -daysLeft >= lab.writeUpGraceDays;
    const talks = session.talks.filter(hasPresenter).map((talk) => {
      const blank = blanks.get(talk.id);
      const hasPaper = talk.title !== null || untitledWithPaper.some(({ id }) => id === talk.id);
      const lacksWriteUp = blank && isPastGrace && wasForeseen(blank.createdAt);
      const lacksPaper = !hasPaper && isWithin(lab.paperNoticeDays);
      const lacks = lacksWriteUp
        ? ("writeUpMissing" as const)
        : lacksPaper
          ? ("paperMissing" as const)
          : null;
      return { ...talk, lacks };
    });
    return [{ session, talks, isWithin, openSlots: openSlotsOf(session) }];
  });
}

export interface Reminder {
  /** A presenter's holds the session's time, so that a moved session is reminded of afresh. */
  key: string;
  /** What it says. It is given again whenever this differs from what it last said. */
  facts?: string;
  /** The key of a milder reminder that this one makes needless. */
  outranks?: string;
  /** Null tells the whole lab. */
  personId: string | null;
  notice: Notice;
}

/** Every reminder that holds now, whether or not it has been given. */
export async function currentReminders(scope: Scope) {
  const { lab } = scope;
  const reminders: Reminder[] = [];
  for (const { session, talks, isWithin } of await readAgenda(scope, CHASE_DAYS)) {
    const keyOf = (...parts: string[]) => [...parts, session.startsAt ?? session.date].join(":");
    for (const { id, title, url, presenters, lacks } of talks) {
      const values = { when: whenOf(session), title };
      for (const { id: personId } of presenters) {
        const turnKey = keyOf("turnComing", id, personId);
        if (isWithin(lab.turnNoticeDays))
          reminders.push({ key: turnKey, personId, notice: { kind: "turnComing", values, path: url } });
        if (lacks) {
          const notice = { kind: lacks, values, path: paths.editNote(id) };
          reminders.push({ key: keyOf(lacks, id, personId), outranks: turnKey, personId, notice });
        }
      }
    }
    if (!isWithin(lab.labNoticeDays)) continue;
    const programme = session.talks
      .filter((talk) => !isVacant(talk))
      .map((talk) => [talk.title, presenterIdsIn(talk)]);
    const [only, ...others] = await papersOfSession(scope.db, session.id);
    const path = only?.paper.pdf && !others.length ? readPath(only.paper.id, only.noteId) : session.url;
    const questions = await scope.db.question.count({
      where: { ...isOpen, note: { sessionId: session.id } },
    });
    reminders.push({
      key: `sessionComing:${session.id}`,
      facts: JSON.stringify([session.startsAt ?? session.date, programme, openSlotsOf(session)]),
      personId: null,
      notice: { kind: "sessionComing", values: { ...programmeOf(session), questions }, path },
    });
  }
  return reminders;
}

export const listOverdue = shortList({
  summary:
    "List what is overdue: papers not chosen, slots still open, and write-ups missing for up to 90 days.",
  role: "organiser",
  input: z.object({}),
  async run(context) {
    const items = (await readAgenda(context, OVERDUE_DAYS)).flatMap(
      ({ session, talks, isWithin, openSlots }) => {
        const { date } = session;
        const lacking = talks.flatMap(({ lacks, url, title, presenters }) =>
          lacks ? [{ kind: lacks, date, url, title, presenters }] : [],
        );
        const open = {
          kind: "slotOpen" as const,
          date,
          url: session.url,
          title: session.title,
          presenters: [],
        };
        return openSlots && isWithin(context.lab.turnNoticeDays) ? [...lacking, open] : lacking;
      },
    );
    return { items };
  },
  shows: ["schedule", "paper", "person"],
});
