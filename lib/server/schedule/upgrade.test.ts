import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";
import { splitPlace } from "@/lib/core/schedule/place";
import { readMigrations } from "@/lib/platform/db/migrate";
import { hashSecret } from "@/lib/platform/ids";

const URL = "https://call.example/j/1?pwd=a.b";
const PLACES = [
  [`Room 402 / ${URL}`, "Room 402", URL],
  [URL, null, URL],
  [`Room 2 (${URL})`, "Room 2", URL],
  [`${URL}, passcode 12`, "passcode 12", URL],
  [`Zoom: ${URL} or Room 3`, "Zoom: or Room 3", URL],
  [`理科楼 402（${URL}）`, "理科楼 402", URL],
  [`402号室、${URL}\u3000入室自由`, "402号室、\u3000入室自由", URL],
  ["B-1 / east -", "B-1 / east -", null],
  [null, null, null],
];

test("stored places, zones, slots and feeds are carried over", { timeout: 60_000 }, async () => {
  const database = await PGlite.create();
  const migrations = readMigrations();
  const at = migrations.findIndex(({ name }) => name.endsWith("_schedule_rules"));
  for (const { sql } of migrations.slice(0, at)) await database.exec(sql);
  await database.exec(`
    INSERT INTO "Lab" (name, "timeZone") VALUES ('Lab', 'JST');
    INSERT INTO "Person" (id, name, "timeZone") VALUES ('mei', 'Mei', 'pst');
    INSERT INTO "CalendarFeed" (id, "personId") VALUES ('the-secret', 'mei');
    INSERT INTO "Series" (id, name, weekday, time, minutes, "timeZone", place)
      VALUES ('club', 'Club', 4, '15:00', 60, 'JST', 'Room 402 / ${URL}')`);
  for (const [index, [place]] of PLACES.entries())
    await database.query(
      `INSERT INTO "Session" (id, date, "timeZone", "seriesId", place) VALUES ($1, '2025-03-06', 'Europe/Berlin', 'club', $2)`,
      [String(index), place],
    );
  await database.exec(
    `INSERT INTO "Note" (id, kind, "sessionId") VALUES ('a', 'talk', '0'), ('b', 'talk', '0')`,
  );
  await database.exec(migrations[at].sql);

  const rowsOf = async (table) => (await database.query(`SELECT * FROM "${table}" ORDER BY id`)).rows;
  const venues = PLACES.map(([, room, callUrl]) => ({ room, callUrl }));
  expect(PLACES.map(([place]) => splitPlace(place))).toEqual(venues);
  expect(await rowsOf("Session")).toMatchObject(
    venues.map((venue, index) => ({ ...venue, timeZone: "Europe/Berlin", slots: index ? 1 : 2 })),
  );
  expect(await rowsOf("Series")).toMatchObject([{ ...venues[0], timeZone: "Asia/Tokyo" }]);
  expect(await rowsOf("Lab")).toMatchObject([{ timeZone: "Asia/Tokyo" }]);
  expect(await rowsOf("Person")).toMatchObject([{ timeZone: "America/Los_Angeles" }]);
  const feeds = await rowsOf("CalendarFeed");
  expect(feeds).toMatchObject([{ tokenHash: hashSecret("the-secret") }]);
  expect(JSON.stringify(feeds)).not.toContain("the-secret");
  await database.close();
});
