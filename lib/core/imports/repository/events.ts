// A calendar is read as a log with a heading for each event.
import ICAL from "ical.js";
import { Temporal } from "temporal-polyfill";
import * as field from "../../fields";
import type { Answers, DraftSession } from "../draft";
import { unreadable } from "../limits";
import { readLog } from "../log";

const textAt = (part: ICAL.Component, name: string) => String(part.getFirstPropertyValue(name) ?? "").trim();

/** A zone with this offset from UTC at this time. One that is no place is best, and has the sign reversed. */
function zoneWithOffset(written: string, seconds: number) {
  const hours = seconds / 3600;
  const fixed = field.timeZone.safeParse(`Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`).data;
  const hasOffset = (zone: string) =>
    Temporal.PlainDateTime.from(written).toZonedDateTime(zone).offsetNanoseconds === seconds * 1e9;
  return fixed ?? Intl.supportedValuesOf("timeZone").find(hasOffset);
}

/** Outlook calls a zone by its Windows name, and gives its rules in the calendar. */
function definedZones(calendar: ICAL.Component) {
  const defined = calendar
    .getAllSubcomponents("vtimezone")
    .filter((zone) => zone.getAllSubcomponents().length);
  return new Map(defined.map((zone) => [textAt(zone, "tzid"), new ICAL.Timezone(zone)]));
}

function toEvent(part: ICAL.Component, calendarZone: string | undefined, zones: Map<string, ICAL.Timezone>) {
  const { startDate, duration } = new ICAL.Event(part);
  const written = startDate.toString();
  // Google writes times in UTC, where a morning in Seoul is still the day before.
  const isUtc = written.endsWith("Z");
  const tzid =
    isUtc || startDate.isDate ? undefined : part.getFirstProperty("dtstart")?.getFirstParameter("tzid");
  const named = isUtc ? (calendarZone ?? "UTC") : field.timeZone.safeParse(tzid).data;
  const rules = tzid && !named ? zones.get(tzid) : undefined;
  const timeZone = rules ? zoneWithOffset(written, rules.utcOffset(startDate)) : named;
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
    isZoneByOffset: rules && true,
  };
  const session: DraftSession = {
    ...(!startDate.isDate && clock),
    place: textAt(part, "location") || undefined,
  };
  const date = start.slice(0, 10);
  // A heading or an open block of code in one event would take in those after it.
  const description = textAt(part, "description").replace(/^ *(?=#|```|~~~)/gm, "\\");
  const paragraphs = [`# ${date} ${textAt(part, "summary")}`, description, textAt(part, "url")];
  const unknownZone = timeZone ? undefined : tzid;
  return { date, session, unknownZone, text: `${paragraphs.filter(Boolean).join("\n\n")}\n` };
}

function eventsIn(file: string, text: string) {
  try {
    // A space before a fold is part of the value.
    const lines = text.split(/\n(?![ \t])/).map((line) => line.trim());
    const all = ICAL.Component.fromString(["BEGIN:FILE", ...lines, "END:FILE"].join("\n"));
    return all.getAllSubcomponents().flatMap((calendar) => {
      const zone = field.timeZone.safeParse(textAt(calendar, "x-wr-timezone")).data;
      const zones = definedZones(calendar);
      return calendar
        .getAllSubcomponents("vevent")
        .filter((part) => part.hasProperty("dtstart") && textAt(part, "status") !== "CANCELLED")
        .map((part) => toEvent(part, zone, zones));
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
  const eventAt = events.flatMap((event) => event.text.split("\n").map(() => event));
  const talks = draft.notes.filter(({ date }) => date);
  const warned = new Set<string>();
  for (const { line } of talks) {
    const zone = eventAt[line - 1]?.unknownZone;
    if (!zone || warned.has(zone)) continue;
    warned.add(zone);
    draft.warnings.push({ file, line, key: "imports.zoneUnknown", values: { zone } });
  }
  return { ...draft, notes: talks.map((note) => ({ ...note, session: eventAt[note.line - 1]?.session })) };
}
