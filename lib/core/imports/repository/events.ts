// A calendar is read as a log with a heading for each event.
import ICAL from "ical.js";
import { Temporal } from "temporal-polyfill";
import * as field from "../../fields";
import type { Answers, DraftSession } from "../draft";
import { unreadable } from "../limits";
import { readLog } from "../log";

const textAt = (part: ICAL.Component, name: string) => String(part.getFirstPropertyValue(name) ?? "").trim();

function toEvent(part: ICAL.Component, calendarZone: string | undefined) {
  const { startDate, duration } = new ICAL.Event(part);
  const written = startDate.toString();
  // Google writes times in UTC, where a morning in Seoul is still the day before.
  const isUtc = written.endsWith("Z");
  const timeZone = isUtc
    ? (calendarZone ?? "UTC")
    : field.timeZone.safeParse(part.getFirstProperty("dtstart")?.getParameter("tzid")).data;
  const start = isUtc
    ? Temporal.Instant.from(written)
        .toZonedDateTimeISO(timeZone ?? "UTC")
        .toString()
    : written;
  const minutes = Math.round(duration.toSeconds() / 60);
  const clock = {
    time: start.slice(11, 16),
    minutes: minutes > 0 && minutes < 1440 ? minutes : undefined,
    timeZone,
  };
  const session: DraftSession = {
    ...(!startDate.isDate && clock),
    place: textAt(part, "location") || undefined,
  };
  const date = start.slice(0, 10);
  // A heading or an open block of code in one event would take in those after it.
  const description = textAt(part, "description").replace(/^ *(?=#|```|~~~)/gm, "\\");
  const paragraphs = [`# ${date} ${textAt(part, "summary")}`, description, textAt(part, "url")];
  return { date, session, text: `${paragraphs.filter(Boolean).join("\n\n")}\n` };
}

function eventsIn(file: string, text: string) {
  try {
    // A space before a fold is part of the value.
    const lines = text.split(/\n(?![ \t])/).map((line) => line.trim());
    const all = ICAL.Component.fromString(["BEGIN:FILE", ...lines, "END:FILE"].join("\n"));
    return all.getAllSubcomponents().flatMap((calendar) => {
      const zone = field.timeZone.safeParse(textAt(calendar, "x-wr-timezone")).data;
      return calendar
        .getAllSubcomponents("vevent")
        .filter((part) => part.hasProperty("dtstart") && textAt(part, "status") !== "CANCELLED")
        .map((part) => toEvent(part, zone));
    });
  } catch {
    throw unreadable("imports.damaged", { file });
  }
}

export function readEvents(file: string, text: string, answers: Answers) {
  const events = eventsIn(file, text).toSorted((a, b) => a.date.localeCompare(b.date));
  const draft = readLog(
    { file, format: "document", text: events.map(({ text }) => text).join("\n") },
    answers,
  );
  const sessionAt = events.flatMap(({ text, session }) => text.split("\n").map(() => session));
  const talks = draft.notes.filter(({ date }) => date);
  return { ...draft, notes: talks.map((note) => ({ ...note, session: sessionAt[note.line - 1] })) };
}
