import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { IMPORT_LIMITS } from "@/lib/core/imports/limits";
import { startsAt } from "@/lib/core/wall-time";
import { test } from "../testing/lab";
import { importFiles, notesOf, upload } from "./testing/import";
import { PNG } from "./testing/png";

const LOG = "|Date|Presenter|Paper|\n|-|-|-|\n|2025-01-06|Ada|Tidal forcing|";

const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
      { level: 0 },
    ),
  );

const replacing = (zip, from, to) => Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");

const previewOf = async ({ olivia }, contents, answers = {}) =>
  olivia.call("import.preview", { files: await upload(olivia, contents), answers });

test("what cannot be read is named with its cause, and the rest goes in", async ({ lab }) => {
  const zip = zipOf({ "log.md": LOG, "torn.md": "# Salt fingers", "2025-01-06/slides.pdf": "%PDF whole" });
  const contents = {
    "lab.zip": replacing(replacing(zip, "Salt", "Silt"), "whole", "holed"),
    "other.zip": "not a zip",
    "old.csv": Buffer.from("Date,Who\n2024-03-25,Inés", "latin1"),
  };
  expect((await previewOf(lab, contents)).warnings).toEqual([
    expect.stringMatching(/^other.zip is damaged/),
    expect.stringMatching(/^lab.zip\/torn.md is damaged/),
    expect.stringMatching(/^old.csv, line 2: this is not UTF-8/),
  ]);
  expect(await importFiles(lab.olivia, contents)).toMatchObject({
    notes: 1,
    unread: [expect.stringMatching(/slides.pdf is damaged/)],
  });
  await expect(previewOf(lab, { "other.zip": "not a zip" })).rejects.toThrow(/damaged/);
});

test("names that are not UTF-8 are warned of", async ({ lab }) => {
  const zip = zipOf({ "log.md": LOG, "XXXX.pdf": "%PDF" });
  const { warnings, notes } = await previewOf(lab, { "lab.zip": replacing(zip, "XXXX", "\xb3\xb1\xcf\xab") });
  expect(warnings).toEqual([expect.stringMatching(/names in lab.zip are not in UTF-8/)]);
  expect(notes).toHaveLength(1);
  const unflagged = replacing(zip, "XXXX", Buffer.from("潮a").toString("latin1"));
  expect(await previewOf(lab, { "lab.zip": unflagged })).toMatchObject({
    warnings: [],
    files: [{}, { name: "lab.zip/潮a.pdf" }],
  });
});

test("a zip that declares more than the limit is refused unread", async ({ lab }) => {
  const zip = Buffer.from(zipSync({ "slides.pdf": new Uint8Array(1000) }));
  zip.writeUInt32LE(IMPORT_LIMITS.bytes + 1, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(previewOf(lab, { "lab.zip": zip })).rejects.toThrow(/up to 2 GB/);
});

test("a zip in a zip is opened, and one beside a write-up is attached", async ({ lab }) => {
  const page = "# Tidal forcing\nPresenter: Ada\n\nTry [the code](code.zip).";
  const inner = zipOf({ "2025-01-06/notes.md": page, "2025-01-06/code.zip": zipOf({ "log.md": LOG }) });
  await importFiles(lab.olivia, { "export.zip": zipOf({ "part-1.zip": inner }) });
  expect(await notesOf(lab)).toMatchObject([{ summary: expect.stringContaining("(/files/") }]);
  expect(await lab.db.attachment.findMany()).toMatchObject([{ name: "code.zip" }]);
});

test("a Word file gives its talks and its pictures", async ({ lab }) => {
  const schemas = "http://schemas.openxmlformats.org";
  const relation = `${schemas}/officeDocument/2006/relationships`;
  const paragraph = (text, style = "Normal") =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const body = [
    paragraph("6 January 2025", "Heading2"),
    paragraph("Paper: Tidal forcing"),
    paragraph("Presenter: Ada"),
    `<w:p><w:r><w:pict><v:imagedata r:id="gauge"/></w:pict></w:r></w:p>`,
  ];
  const spaces = `xmlns:w="${schemas}/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" xmlns:r="${relation}"`;
  const docx = zipSync({
    "word/document.xml": strToU8(`<w:document ${spaces}><w:body>${body.join("")}</w:body></w:document>`),
    "word/_rels/document.xml.rels": strToU8(
      `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="gauge" Type="${relation}/image" Target="media/a.png"/></Relationships>`,
    ),
    "word/media/a.png": PNG,
  });
  await importFiles(lab.olivia, { "log.docx": docx });
  expect(await notesOf(lab)).toMatchObject([
    { title: "Tidal forcing", presenters: [{ name: "Ada" }], summary: expect.stringContaining("(/files/") },
  ]);
  expect(await lab.db.attachment.findMany()).toMatchObject([{ mediaType: "image/png" }]);
});

test("a calendar's events are sessions, on the calendar's own days", async ({ lab }) => {
  const event = (...lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"];
  const lines = [
    ...["BEGIN:VCALENDAR", "X-WR-TIMEZONE:Asia/Seoul"],
    ...event("DTSTART;VALUE=DATE:20250113", "SUMMARY:Bo Li: Salt fingers"),
    ...event(
      "DTSTART:20250105T230000Z",
      "DTEND:20250106T000000Z",
      "LOCATION:B14",
      "SUMMARY:Journal club",
      "DESCRIPTION:Paper: Tidal\r\n  forcing\\nPresenter: Ada",
    ),
    ...event("DTSTART:20250120T010000Z", "SUMMARY:Cy Moretti: Rogue waves", "STATUS:CANCELLED"),
    "END:VCALENDAR",
  ];
  await importFiles(lab.olivia, { "club.ics": lines.join("\r\n") });
  expect(await lab.db.session.findMany({ include: { talks: true }, orderBy: { date: "asc" } })).toMatchObject(
    [
      {
        date: "2025-01-06",
        time: "08:00",
        minutes: 60,
        timeZone: "Asia/Seoul",
        room: "B14",
        talks: [{ title: "Tidal forcing" }],
      },
      { date: "2025-01-13", time: null, talks: [{ title: "Salt fingers" }] },
    ],
  );
});

test("an organiser can say what a file is", async ({ lab }) => {
  const contents = {
    "lab/log.md": LOG,
    "lab/tides.md": "# Tides\nThe moon pulls.",
    "lab/template.md": "# Template matching\nSlide it.",
  };
  expect((await previewOf(lab, contents)).files).toMatchObject([
    { kind: "log" },
    { kind: "topic" },
    { reason: "template" },
  ]);
  const kinds = { "lab/log.md": "ignored", "lab/tides.md": "paper", "lab/template.md": "topic" };
  expect((await previewOf(lab, contents, { kinds })).notes).toMatchObject([
    { kind: "paper", title: "Tides" },
    { kind: "topic", title: "Template matching" },
  ]);
});

test("tags, slides and recordings fill a talk's fields, also later, and an undo empties them", async ({
  lab,
}) => {
  const { olivia, db } = lab;
  await olivia.call("note.create", { kind: "topic", title: "Oceans" });
  const logOf = (cells) => ({
    "lab/log.csv": `Date,Presenter,Paper,Tags,Slides,Recording\n2025-01-06,Ada,Tidal forcing,${cells}\n2025-01-13,Bo,Salt fingers,oceans,[deck](salt.pdf),`,
    "lab/salt.pdf": "%PDF",
  });
  const fields = () =>
    db.note.findMany({
      where: { kind: "talk" },
      select: {
        slidesUrl: true,
        recordingUrl: true,
        _count: { select: { topics: true, attachments: true } },
      },
      orderBy: { title: "desc" },
    });
  await importFiles(olivia, logOf(",,"));
  const before = await fields();
  expect(before[1]).toEqual({ slidesUrl: null, recordingUrl: null, _count: { topics: 1, attachments: 1 } });

  const { id } = await importFiles(
    olivia,
    logOf('"Oceans, Moon",https://example.org/s,https://example.org/r'),
  );
  expect((await fields())[0]).toEqual({
    slidesUrl: "https://example.org/s",
    recordingUrl: "https://example.org/r",
    _count: { topics: 2, attachments: 0 },
  });
  expect(await db.note.count({ where: { kind: "topic" } })).toBe(2);
  await olivia.call("import.undo", { id });
  expect(await fields()).toEqual(before);
  expect(await db.note.count({ where: { kind: "topic" } })).toBe(1);
});

const calendarOf = (...events) =>
  ["BEGIN:VCALENDAR", ...events.flatMap((lines) => ["BEGIN:VEVENT", ...lines, "END:VEVENT"]), "END:VCALENDAR"]
    .map((line) => `${line}\r\n`)
    .join("");
const TIDES = ["DTSTART:20250106T100000Z", "SUMMARY:Ada Okoro: Tidal\r\n  forcing at \r\n sea"];
const SALT = ["DTSTART:20250113T100000Z", "SUMMARY:Bo Li: Salt fingers"];

test.for([
  ["spaces at the ends of its lines", calendarOf(TIDES, SALT).replace(/\r\n(?! )/g, " \r\n")],
  ["a second one after it", calendarOf(TIDES) + calendarOf(SALT)],
  ["a description that opens a block of code", calendarOf([...TIDES, "DESCRIPTION:Run:\\n```\\nmake"], SALT)],
])("a calendar with %s gives all its talks", async ([, text], { lab }) => {
  expect((await previewOf(lab, { "club.ics": text })).notes).toMatchObject([
    { date: "2025-01-06", title: "Tidal forcing at sea" },
    { date: "2025-01-13", title: "Salt fingers" },
  ]);
});

test("an event's address is kept", async ({ lab }) => {
  const { notes } = await previewOf(lab, {
    "club.ics": calendarOf([...SALT, "URL:https://example.org/salt"]),
  });
  expect(notes).toMatchObject([{ title: "Salt fingers", url: "https://example.org/salt" }]);
});

test("a file that a cell for slides or a recording only names is attached", async ({ lab }) => {
  await importFiles(lab.olivia, {
    "lab/log.csv":
      "Date,Presenter,Paper,Slides,Recording\n2025-01-06,Ada,Tidal forcing,my tides.pdf,talk.mp4",
    "lab/my tides.pdf": "%PDF",
    "lab/talk.mp4": "film",
  });
  expect(await lab.db.attachment.findMany({ orderBy: { name: "asc" } })).toMatchObject([
    { name: "my tides.pdf" },
    { name: "talk.mp4" },
  ]);
  expect(await lab.db.note.findMany()).toMatchObject([{ slidesUrl: null, recordingUrl: null }]);
});

test("a table or a calendar is offered only as what it can be", async ({ lab }) => {
  const contents = { "a.md": LOG, "b.csv": "Date,Paper\n2025-01-06,Tides", "c.ics": calendarOf(SALT) };
  expect((await previewOf(lab, contents)).files.map(({ choices }) => choices)).toEqual([
    ["log", "talk", "paper", "topic", "ignored"],
    ["log", "ignored"],
    ["log", "ignored"],
  ]);
});

const rule = (kind, month, from, to) => [
  ...[`BEGIN:${kind}`, "DTSTART:16010101T020000", `TZOFFSETFROM:${from}`, `TZOFFSETTO:${to}`],
  ...[`RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}`, `END:${kind}`],
];
const EUROPE = [...rule("STANDARD", 10, "+0200", "+0100"), ...rule("DAYLIGHT", 3, "+0100", "+0200")];
const fixed = (offset) => rule("STANDARD", 1, offset, offset);
const fromOutlook = (zone, rules) =>
  calendarOf([`DTSTART;TZID="${zone}":20250707T080000`, "SUMMARY:Bo Li: Salt fingers"]).replace(
    "BEGIN:VEVENT",
    ["BEGIN:VTIMEZONE", `TZID:${zone}`, ...rules, "END:VTIMEZONE", "BEGIN:VEVENT"].join("\r\n"),
  );

test.for([
  ["Tokyo Standard Time", fixed("+0900"), "2025-07-06T23:00", "Etc/GMT-9"],
  ["Hawaiian Standard Time", fixed("-1000"), "2025-07-07T18:00", "Etc/GMT+10"],
  ["India Standard Time", fixed("+0530"), "2025-07-07T02:30", expect.stringMatching(/^Asia/)],
  ["W. Europe Standard Time", EUROPE, "2025-07-07T06:00", "Europe/Berlin"],
])(
  "an event in %s keeps its day, its time and its instant",
  async ([zone, rules, instant, timeZone], { lab }) => {
    await lab.db.lab.updateMany({ data: { timeZone: "Europe/Berlin" } });
    await importFiles(lab.olivia, { "club.ics": fromOutlook(zone, rules) });
    const session = await lab.db.session.findFirst();
    expect(session).toMatchObject({ date: "2025-07-07", time: "08:00", timeZone });
    expect(startsAt(session)).toBe(`${instant}:00.000Z`);
  },
);

test("a zone that a calendar does not define is named in a warning", async ({ lab }) => {
  const { warnings } = await previewOf(lab, { "club.ics": fromOutlook("Tokyo Standard Time", []) });
  expect(warnings).toEqual([expect.stringMatching(/“Tokyo Standard Time”.*lab’s time zone/)]);
});
