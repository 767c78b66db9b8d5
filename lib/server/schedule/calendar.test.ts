import ICAL from "ical.js";
import { expect } from "vitest";
import { test } from "../testing/lab";
import { readCalendar } from "./calendar";
import { planTerm } from "./testing/term";

const fetchFeed = async ({ runtime }, { url }) =>
  (await readCalendar(runtime, { token: /([^/]+)\.ics$/.exec(url)[1] })).text;

const eventsIn = (text) =>
  new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((component) => {
    const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(component);
    const status = component.getFirstPropertyValue("status");
    return { uid, sequence, summary, location, status, start: String(startDate), end: String(endDate) };
  });

test("a moved session is one event with the same UID and a higher sequence", async ({ lab }) => {
  const { olivia, gus } = lab;
  const { sessions } = await planTerm(lab, {
    to: "2025-03-06",
    timeZone: "Asia/Tokyo",
    place: "Room 2; east, \\ west",
  });
  const feed = await gus.call("calendar.link");
  const [before] = eventsIn(await fetchFeed(lab, feed));
  expect(before).toMatchObject({
    start: "2025-03-06T06:00:00Z",
    end: "2025-03-06T07:00:00Z",
    summary: "Journal club: Olivia — Paper not chosen yet",
    location: "Room 2; east, \\ west",
  });

  const { id } = sessions[0];
  await olivia.call("session.update", { id, date: "2025-03-07" });
  expect(eventsIn(await fetchFeed(lab, feed))).toMatchObject([
    { uid: before.uid, sequence: 1, start: "2025-03-07T06:00:00Z" },
  ]);
  await olivia.call("session.cancel", { id });
  expect(eventsIn(await fetchFeed(lab, feed))).toMatchObject([
    { uid: before.uid, sequence: 2, status: "CANCELLED", summary: expect.stringMatching(/^Cancelled: /) },
  ]);
  await olivia.call("session.restore", { id });
  expect(eventsIn((await gus.call("calendar.session", { id })).text)).toMatchObject([
    { uid: before.uid, sequence: 3, status: "CONFIRMED" },
  ]);
});

test("adding, binning and restoring a talk each raise the sequence", async ({ lab: { mei } }) => {
  const { id: sessionId } = await mei.call("session.create", { date: "2025-03-06", title: "Club" });
  const events = async () => eventsIn((await mei.call("calendar.session", { id: sessionId })).text);
  const withTalk = expect.stringContaining("Tides");
  const { id } = await mei.call("note.create", { sessionId, title: "Tides" });
  expect(await events()).toMatchObject([{ sequence: 1, summary: withTalk }]);
  await mei.call("note.delete", { id });
  expect(await events()).toMatchObject([{ sequence: 2, summary: "Club" }]);
  await mei.call("note.restore", { id });
  expect(await events()).toMatchObject([{ sequence: 3, summary: withTalk }]);
});

test("lines fold between characters, within 75 bytes, wherever an emoji or a Han character falls", async ({
  lab,
}) => {
  const titles = [64, 65, 66, 67].flatMap((length) =>
    ["😀", "组"].map((wide) => "x".repeat(length) + wide.repeat(60)),
  );
  for (const title of titles)
    await lab.mei.call("session.create", { date: "2025-03-06", title: `${title}\u0007` });
  const text = await fetchFeed(lab, await lab.mei.call("calendar.link"));
  expect(
    text
      .split("\r\n")
      .filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed() || line.includes("\n")),
  ).toEqual([]);
  expect(
    eventsIn(text)
      .map(({ summary }) => summary)
      .sort(),
  ).toEqual(titles.sort());
  expect(eventsIn(text)[0]).toMatchObject({ start: "2025-03-06", end: "2025-03-07" });
});

test("my feed follows my talks, and its address works until it is revoked or I leave", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { talks } = await planTerm(lab, { to: "2025-03-20" });
  const feed = await mei.call("calendar.link", { kind: "mine" });
  await olivia.call("note.swap", { id: talks[1].id, otherId: talks[2].id });
  expect(eventsIn(await fetchFeed(lab, feed))).toMatchObject([{ start: "2025-03-20T15:00:00Z" }]);
  expect(await mei.call("calendar.link", { kind: "mine" })).toEqual(feed);

  await mei.call("calendar.revoke", { kind: "mine" });
  const next = await mei.call("calendar.link", { kind: "mine" });
  await expect(fetchFeed(lab, feed)).rejects.toMatchObject({ code: "not_found" });
  await olivia.call("person.remove", { id: mei.id });
  await expect(fetchFeed(lab, next)).rejects.toMatchObject({ code: "not_found" });
});

test("a feed's secret is not stored, and one that cannot be shown again works until it is revoked", async ({
  lab,
}) => {
  const { mei, db, runtime } = lab;
  const first = await mei.call("calendar.link");
  expect(JSON.stringify(await db.calendarFeed.findMany())).not.toContain(/([^/]+)\.ics$/.exec(first.url)[1]);

  runtime.secret = "that of another machine";
  expect((await mei.call("calendar.list")).items).toEqual([{ kind: "all", url: null }]);
  const second = await mei.call("calendar.link");
  expect((await mei.call("calendar.list")).items).toEqual([second]);
  for (const feed of [first, second]) expect(await fetchFeed(lab, feed)).toContain("BEGIN:VCALENDAR");
  await mei.call("calendar.revoke");
  for (const feed of [first, second])
    await expect(fetchFeed(lab, feed)).rejects.toMatchObject({ code: "not_found" });
});

test("a feed has a name, and one session's file has none, which Outlook would make a calendar of", async ({
  lab,
}) => {
  const { mei } = lab;
  const { id } = await mei.call("session.create", { date: "2025-03-06" });
  expect(await fetchFeed(lab, await mei.call("calendar.link"))).toContain("X-WR-CALNAME:Test Lab");
  expect((await mei.call("calendar.session", { id })).text).not.toMatch(
    /^(X-WR-CALNAME|NAME|REFRESH-INTERVAL)/m,
  );
});
