import { expect } from "vitest";
import { CHAT_SERVICES } from "@/lib/core/notices/channels";
import { importFiles } from "../imports/testing/import";
import { planTerm } from "../schedule/testing/term";
import { test } from "../notices/testing/post";

const toAll = (subject, names = ["mei", "minho", "olivia"]) => names.map((name) => `${name}: ${subject}`);
const headlines = async (person) =>
  (await person.call("inbox.list")).items.map(({ headline }) => headline).reverse();

test("over a whole term, exactly the right people are told each thing, once", async ({
  lab,
  at,
  smtp,
  chat,
}) => {
  const { olivia, mei, minho, gus } = lab;
  for (const service of CHAT_SERVICES)
    await olivia.call("webhook.create", { service, url: chat.urlFor(service) });
  await gus.call("mail.choose", { wanted: [] });
  const write = (person, { id }, text) => person.call("note.update", { id, baseVersion: 1, ...text });

  const { sessions, talks } = await planTerm(lab, { from: "2025-03-10", to: "2025-04-03", place: "Room 2" });
  expect(await at("03-03T09:00")).toEqual(toAll("Your turns to present are planned", ["mei", "minho"]));
  expect(await at("03-06T08:59")).toEqual([]);
  expect(await at("03-06T09:00")).toEqual(["olivia: Your turn is coming: Thu, Mar 13 15:00"]);
  expect(await at("03-10T09:00")).toEqual(["olivia: Your talk on Thu, Mar 13 15:00 has no paper yet"]);
  await write(olivia, talks[0], { title: "BERT" });
  expect(await at("03-11T09:00")).toEqual(toAll("Next session: Thu, Mar 13 15:00"));
  expect(smtp.latest[0].text).toContain(
    `Olivia — BERT\nPlace: Room 2\n\nhttp://127.0.0.1:3000${sessions[0].url}`,
  );

  const offer = await mei.call("swap.offer", { noteId: talks[1].id, otherId: talks[2].id });
  expect(await at("03-12T09:00")).toEqual(["minho: Mei would like to swap their turn on Thu, Mar 20 15:00"]);
  await minho.call("swap.accept", offer);
  expect(await at("03-12T10:00")).toEqual(["mei: Your talk moved from Thu, Mar 20 to Thu, Mar 27 15:00"]);
  expect(await at("03-13T09:00")).toEqual(["minho: Your turn is coming: Thu, Mar 20 15:00"]);
  expect(await at("03-15T09:00")).toEqual(["olivia: Your talk of Thu, Mar 13 has no write-up yet"]);
  expect((await olivia.call("overdue.list")).items).toMatchObject([
    { kind: "writeUpMissing", title: "BERT" },
  ]);

  await write(minho, talks[2], { title: "Adam", summary: "Written ahead" });
  await olivia.call("session.cancel", { id: sessions[1].id, shift: true });
  expect(await at("03-17T09:00")).toEqual([
    "mei: The session of Thu, Mar 20 15:00 is cancelled",
    "mei: Your talk moved from Thu, Mar 27 to Thu, Apr 3 15:00",
    "minho: The session of Thu, Mar 20 15:00 is cancelled",
    "minho: Your talk moved from Thu, Mar 20 to Thu, Mar 27 15:00",
  ]);
  expect(await at("03-18T09:00")).toEqual([]);
  expect(await at("03-20T09:00")).toEqual(["minho: Your turn is coming: Thu, Mar 27 15:00"]);
  expect(await at("03-25T09:00")).toEqual(toAll("Next session: Thu, Mar 27 15:00"));

  // The server is down from here until two days before the next session.
  expect(await at("04-01T12:00")).toEqual(
    [
      ...toAll("Next session: Thu, Apr 3 15:00"),
      "mei: Your talk on Thu, Apr 3 15:00 has no paper yet",
    ].sort(),
  );
  await write(mei, talks[1], { title: "GAN", summary: "Done" });
  expect(await at("04-02T09:00")).toEqual(toAll("Next session: Thu, Apr 3 15:00"));
  expect(await at("06-01T09:00")).toEqual([]);

  const labNews = [
    "Next session: Thu, Mar 13 15:00",
    "The session of Thu, Mar 20 15:00 is cancelled",
    "Next session: Thu, Mar 27 15:00",
    "Next session: Thu, Apr 3 15:00",
    "Next session: Thu, Apr 3 15:00",
  ];
  expect(await headlines(gus)).toEqual(labNews);
  for (const service of CHAT_SERVICES) {
    const posts = chat.posts.filter((post) => post.service === service);
    expect(posts.map(({ text }) => text.split("\n")[0].replaceAll("\\", ""))).toEqual(labNews);
  }
});

test("a moved session is reminded of for its new time only, in each reader's language and zone", async ({
  lab,
  at,
}) => {
  const { olivia, mei, minho, gus } = lab;
  await gus.call("mail.choose", { wanted: [] });
  await minho.call("profile.update", { language: "ko", timeZone: "Asia/Seoul" });
  const { sessions } = await planTerm(lab, { from: "2025-03-13", to: "2025-03-13", memberIds: [mei.id] });
  await at("03-03T09:00");
  await olivia.call("session.update", { id: sessions[0].id, date: "2025-03-19" });
  await olivia.call("session.update", { id: sessions[0].id, date: "2025-03-21" });
  expect(await at("03-03T09:01")).toEqual([
    "mei: The session of Wed, Mar 19 15:00 moved to Fri, Mar 21 15:00",
    expect.stringMatching(
      /^minho: .*3월 21일 \(금\) 15:00 \(내 시간으로 3월 22일 \(토\) 00:00\).*옮겨졌습니다$/,
    ),
  ]);
  for (const time of ["03-06T09:00", "03-11T09:00", "03-13T09:00"]) expect(await at(time)).toEqual([]);
  expect(await at("03-14T09:00")).toEqual(["mei: Your turn is coming: Fri, Mar 21 15:00"]);
});

test("a past date corrected, or old sessions entered or imported now, sends nothing", async ({ lab, at }) => {
  const { olivia, mei, db } = lab;
  const { sessions } = await planTerm(lab, { from: "2025-03-20", to: "2025-03-20", memberIds: [mei.id] });
  await olivia.call("session.update", { id: sessions[0].id, date: "2025-02-26" });
  await at("03-03T09:00");
  await db.notification.deleteMany();
  await olivia.call("session.update", { id: sessions[0].id, date: "2025-02-27" });
  const old = await olivia.call("session.create", { date: "2025-02-28" });
  await olivia.call("session.signUp", { id: old.id, personId: mei.id });
  await importFiles(olivia, { "log.csv": "Date,Presenter\n2025-03-01,Mei\n2025-03-03,Minho\n" });
  await planTerm(lab, { from: "2025-02-01", to: "2025-02-28" });
  for (const time of ["03-03T09:01", "03-05T09:00", "03-13T09:00"]) expect(await at(time)).toEqual([]);
  expect(await db.notification.count()).toBe(0);
  expect((await olivia.call("overdue.list")).items).toEqual([]);
});

test("lead times can be changed or turned off, and the inbox needs no mail server", async ({ lab, at }) => {
  const { olivia, mei, runtime, db } = lab;
  runtime.settings.PAPERCLUB_SMTP_URL = undefined;
  await olivia.call("reminders.update", { turnNoticeDays: 14, paperNoticeDays: 0, labNoticeDays: 0 });
  await planTerm(lab, { from: "2025-03-13", to: "2025-03-13", memberIds: [mei.id] });
  for (const time of ["03-03T09:00", "03-13T09:00"]) await at(time);
  expect(await headlines(mei)).toEqual([
    "Your turns to present are planned",
    "Your turn is coming: Thu, Mar 13 15:00",
  ]);
  expect(await db.delivery.count()).toBe(0);

  const ids = (await mei.call("inbox.list")).items.map(({ id }) => id);
  await olivia.call("inbox.markRead", { ids });
  await mei.call("inbox.markRead", { ids: ids.slice(1) });
  expect(await mei.call("inbox.unread")).toEqual({ count: 1 });
});

test("an open request reaches only those who could say yes, and a clash only the organisers", async ({
  lab,
  at,
}) => {
  const { mei, minho } = lab;
  const { talks } = await planTerm(lab, { from: "2025-04-01", to: "2025-04-17" });
  await at("03-03T09:00");
  await minho.call("absence.add", { from: "2025-04-10", to: "2025-04-17" });
  await mei.call("swap.offer", { noteId: talks[1].id, kind: "cover" });
  expect(await at("03-03T09:01")).toEqual([
    "olivia: Mei is looking for cover on Thu, Apr 10 15:00",
    "olivia: Minho will be away on a day when they present",
  ]);
  await mei.call("swap.withdraw", await mei.call("swap.offer", { noteId: talks[1].id }));
  expect(await at("03-03T09:02")).toEqual([
    "olivia: Mei no longer asks for a swap or cover on Thu, Apr 10 15:00",
  ]);
});
