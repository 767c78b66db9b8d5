import { expect } from "vitest";
import { redeemLink } from "../access/links";
import { planTerm } from "../schedule/testing/term";
import { write } from "@/lib/platform/scope";
import { forgotPassword } from "../notices/account-mail";
import { notify } from "../notices/notify";
import { test } from "../notices/testing/post";
import { MAIL_PASSWORD } from "../notices/testing/servers";

const mention = ({ runtime }, { id }, title = "BERT") =>
  write(runtime, (scope) =>
    notify(scope, [id], {
      kind: "mentioned",
      values: { who: null, title, excerpt: "Why?" },
      path: "/notes/1",
    }),
  );
const failuresOf = async ({ olivia }) => (await olivia.call("delivery.failures")).items;

async function announceInChat({ olivia, runtime }, chat, dates = ["2025-06-05"]) {
  runtime.settings.PAPERCLUB_SMTP_URL = undefined;
  const webhook = await olivia.call("webhook.create", { service: "discord", url: chat.urlFor("discord") });
  for (const date of dates) await olivia.call("session.create", { date });
  return webhook;
}

test("a member's text never becomes a header or a recipient", async ({ lab, at, smtp }) => {
  await lab.mei.call("profile.update", { name: 'Mei" <x@example.org>, "' });
  await mention(lab, lab.mei, "组会\r\nBcc: x@example.org\r\n\r\n<b>");
  await at("03-03T09:00");
  const [{ recipients, to, bcc, html, subject }] = smtp.latest;
  expect({ recipients, bcc, html }).toEqual({ recipients: ["mei@example.org"] });
  expect(to).toHaveLength(1);
  expect(subject).toMatch(/^Someone mentioned you in “组会 +Bcc: x@example.org +<b>”$/);
});

test("mail that is put off is tried again later; mail that is refused is shown to organisers", async ({
  lab,
  at,
  smtp,
}) => {
  smtp.refusals.push(451, 550);
  await mention(lab, lab.mei);
  expect(await at("03-03T09:00")).toEqual([]);
  expect(await failuresOf(lab)).toEqual([]);
  expect(await at("03-03T09:01")).toEqual(["olivia: A message could not be delivered: Mail"]);
  expect(await failuresOf(lab)).toMatchObject([
    { to: "", headline: null, failure: { reason: "refused", code: 550 } },
  ]);
  await lab.olivia.call("delivery.retry");
  expect(await at("03-03T09:02")).toEqual(["mei: Someone mentioned you in “BERT”"]);
});

test("a reminder that stops being true while its mail waits is dropped", async ({ lab, at, smtp }) => {
  const { olivia } = lab;
  const { talks } = await planTerm(lab, { to: "2025-03-06" });
  smtp.refusals.push(451);
  await at("03-03T09:00");
  expect(await lab.db.delivery.count()).toBe(1);
  await olivia.call("note.update", { id: talks[0].id, baseVersion: 1, title: "BERT" });
  expect(await at("03-03T10:00")).toEqual([]);
});

test("a throttled post waits as long as it is told to, and holds back the next", async ({
  lab,
  at,
  chat,
}) => {
  await announceInChat(lab, chat, ["2025-06-05", "2025-06-12"]);
  chat.replies.push((response) => response.writeHead(429, { "Retry-After": "600" }).end());
  const dates = () => chat.posts.map(({ text }) => /Jun \d+/.exec(text)[0]);
  await at("03-03T09:00");
  await at("03-03T09:09");
  expect(dates()).toEqual(["Jun 5"]);
  await at("03-03T09:10");
  expect(dates()).toEqual(["Jun 5", "Jun 5", "Jun 12"]);
});

test("an outage is retried with backoff, then shown to organisers without the address", async ({
  lab,
  at,
  chat,
}) => {
  const webhook = await announceInChat(lab, chat);
  await chat.close();
  for (const time of ["09:00", "09:01", "09:06", "09:21", "10:21", "14:20"]) await at(`03-03T${time}`);
  expect(await failuresOf(lab)).toEqual([]);
  await at("03-03T14:21");
  expect(await failuresOf(lab)).toMatchObject([{ to: "Discord", failure: { reason: "unreachable" } }]);
  const replies = await Promise.all(
    ["delivery.failures", "webhook.list", "webhook.test", "inbox.list"].map((name) =>
      lab.olivia.call(name, webhook),
    ),
  );
  expect(replies[3].items).toMatchObject([{ kind: "deliveryFailed" }]);
  expect(JSON.stringify(replies)).not.toContain("s3cret");
});

test("a webhook that is gone is not called again", async ({ lab, at, chat }) => {
  await announceInChat(lab, chat, ["2025-06-05", "2025-06-12"]);
  chat.replies.push((response) => response.writeHead(404).end('{"code":10015}'));
  await at("03-03T09:00");
  expect(chat.posts).toHaveLength(1);
  expect((await failuresOf(lab)).map(({ failure }) => failure.reason)).toEqual(["gone", "gone"]);
  expect(await lab.olivia.call("inbox.unread")).toEqual({ count: 1 });
});

test("a post that may have arrived is not repeated, whether the line or the process died", async ({
  lab,
  at,
  chat,
}) => {
  await announceInChat(lab, chat);
  chat.replies.push((response) => response.destroy());
  await at("03-03T09:00");
  await lab.olivia.call("session.create", { date: "2025-06-12" });
  await lab.db.delivery.updateMany({ where: { state: "waiting" }, data: { state: "sending" } });
  await at("03-03T12:00");
  expect(chat.posts).toHaveLength(1);
  expect((await failuresOf(lab)).map(({ failure }) => failure.reason)).toEqual([
    "unconfirmed",
    "unconfirmed",
  ]);
});

const tokenIn = ({ text }) => /\/join\/(\S+)/.exec(text)[1];

test("a forgotten password is reset by mail, and the answer does not tell who is a member", async ({
  lab,
  at,
  smtp,
}) => {
  const { runtime } = lab;
  for (const email of ["MEI@example.org", "mei@example.org", "nobody@example.org"])
    expect(await forgotPassword(runtime, { email })).toEqual({});
  expect(await at("03-03T09:00")).toEqual(["mei: Choose a new password for Test Lab"]);
  const redeemed = await redeemLink(runtime, { token: tokenIn(smtp.latest[0]), password: "a new password" });
  expect(redeemed).toMatchObject({ email: "mei@example.org" });

  runtime.settings.PAPERCLUB_SMTP_URL = undefined;
  await expect(forgotPassword(runtime, { email: "mei@example.org" })).rejects.toMatchObject({
    key: "notices.noMailForReset",
  });
});

test("an invitation is mailed, and its link is still given when the mail fails", async ({
  lab: { olivia },
  smtp,
}) => {
  const person = await olivia.call("person.create", { name: "Noor", email: "noor@example.org" });
  const { url, mailed } = await olivia.call("person.invite", person);
  expect(mailed).toBe(true);
  expect(smtp.mails).toMatchObject([
    { recipients: ["noor@example.org"], text: expect.stringContaining(url) },
  ]);
  smtp.refusals.push(550);
  expect(await olivia.call("person.invite", person)).toMatchObject({
    mailed: false,
    mailFailure: expect.stringContaining("refused the message"),
    url: expect.stringContaining("/join/"),
  });
});

test("the mail password is not sent in the clear unless the address allows it", async ({
  lab: { olivia, runtime },
  smtp,
}) => {
  const url = smtp.url.replace("//", `//club%40example.org:${encodeURIComponent(MAIL_PASSWORD)}@`);
  runtime.settings.PAPERCLUB_SMTP_URL = url;
  expect((await olivia.call("mail.test")).failure).toMatchObject({ reason: "noStartTls" });
  runtime.settings.PAPERCLUB_SMTP_URL = `${url}?requireTLS=false`;
  expect((await olivia.call("mail.test")).failure).toBeNull();
  expect(smtp.mails).toMatchObject([{ from: { name: "Test Lab", address: "club@example.org" } }]);
});
