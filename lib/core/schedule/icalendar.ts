import ical, { ICalEventStatus } from "ical-generator";
import { addDays } from "../dates";
import type { Language } from "../languages";
import { describeTalk } from "../notices/wording";
import { translatorFor } from "../translate";
import { isVacant } from "./slots";
import { endsAt, type When } from "./when";

interface CalendarSession extends When {
  id: string;
  url: string;
  startsAt: string | null;
  minutes: number | null;
  title: string | null;
  seriesName: string | null;
  place: string | null;
  cancelled: boolean;
  openSlots: number;
  sequence: number;
  updatedAt: Date;
  talks: { title: string | null; presenters: { name: string }[] }[];
}

/** iCalendar's text may hold no control character but a tab, and line breaks, which the library escapes. */
const printable = (text: string) => text.replace(/[^\P{Cc}\t\n]/gu, "");

const LINE_BYTES = 75;
const encoder = new TextEncoder();
const lineBuffer = new Uint8Array(LINE_BYTES);

/** The library's own folding encodes each character separately, which takes seconds on a long history. */
function fold(line: string) {
  if (Buffer.byteLength(line) <= LINE_BYTES) return line;
  const pieces = [];
  for (let rest = line; rest;) {
    // The encoder takes only whole characters. After the first, each line starts with a space.
    const { read } = encoder.encodeInto(rest, pieces.length ? lineBuffer.subarray(1) : lineBuffer);
    pieces.push(rest.slice(0, read));
    rest = rest.slice(read);
  }
  return pieces.join("\r\n ");
}

/** One event in UTC for each session, with no recurrence rules, so that every client agrees on the times. */
export function writeCalendar(
  lab: { name: string; address: string },
  sessions: CalendarSession[],
  language: Language,
  purpose: "feed" | "file",
) {
  const t = translatorFor(language);
  // Outlook opens a file that has a name as a new calendar, instead of adding its event to the reader's own.
  const subscription = purpose === "feed" ? { name: printable(lab.name), ttl: 3600 } : {};
  const calendar = ical({ prodId: "//Paperclub//Paperclub//EN", ...subscription });
  const frame = calendar.toString();
  for (const session of sessions) {
    const { date, startsAt, cancelled } = session;
    const talks = session.talks
      .filter((talk) => !isVacant(talk))
      .map(({ title, presenters }) =>
        describeTalk({ title, presenters: presenters.map(({ name }) => name) }, t),
      );
    if (session.openSlots) talks.push(t("schedule.openSlots", { count: session.openSlots }));
    const summary = [session.title ?? session.seriesName ?? lab.name, talks.join("; ")]
      .filter(Boolean)
      .join(": ");
    const url = lab.address + session.url;
    calendar.createEvent({
      id: `${session.id}@paperclub`,
      sequence: session.sequence,
      stamp: session.updatedAt,
      allDay: !startsAt,
      start: new Date(startsAt ?? date),
      end: endsAt(session) ?? new Date(addDays(date, 1)),
      summary: printable(cancelled ? t("schedule.cancelledEvent", { summary }) : summary),
      description: printable([...talks, url].join("\n")),
      location: session.place && printable(session.place),
      status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      url,
    });
  }
  const events = calendar.events().map((event) => event.toString().split("\r\n").map(fold).join("\r\n"));
  return frame.replace(/END:VCALENDAR$/, (end) => `${events.join("")}${end}\r\n`);
}
