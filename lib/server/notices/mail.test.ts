import { expect, onTestFinished } from "vitest";
import { redeemLink } from "../access/links";
import { forgotPassword } from "./account-mail";
import { deliverMail, deliverPosts } from "../delivery/deliver";
import { test } from "./testing/post";
import { startMailServer } from "./testing/servers";

const password = "a new password";
const tokenIn = (text) => /\/join\/(\S+)/.exec(text)[1];
const failuresOf = async ({ olivia }) => (await olivia.call("delivery.failures")).items;
const copiesFor = ({ mails }, { email }) => mails.filter(({ recipients }) => recipients.includes(email));

test("a mail that the server is slow to confirm is sent once", async ({ lab, smtp }) => {
  const { runtime, mei } = lab;
  runtime.settings.PAPERCLUB_SMTP_URL = `${smtp.url}?socketTimeout=500`;
  smtp.confirm = ({ recipients }) => (recipients.includes(mei.email) ? new Promise(() => {}) : null);
  await forgotPassword(runtime, { email: mei.email });
  for (const time of ["09:00", "09:02", "09:10"]) {
    runtime.setTime(`2025-03-03T${time}:00Z`);
    await deliverMail(runtime);
  }
  expect(copiesFor(smtp, mei)).toHaveLength(1);
  expect(await failuresOf(lab)).toMatchObject([{ failure: { reason: "unconfirmed" } }]);
  await redeemLink(runtime, { token: tokenIn(smtp.mails[0].text), password });
});

test("a slow mail server holds back no chat post, nor a server that is stopping", async ({
  lab,
  smtp,
  chat,
}) => {
  const { runtime, olivia } = lab;
  await olivia.call("webhook.create", { service: "slack", url: chat.urlFor("slack") });
  await olivia.call("session.create", { date: "2025-06-05" });
  smtp.confirm = () => new Promise(() => {});
  const overdue = new AbortController();
  const round = deliverMail(runtime, overdue.signal);
  await expect.poll(() => smtp.mails, { timeout: 10_000 }).toHaveLength(1);
  await deliverPosts(runtime);
  expect(chat.posts).toHaveLength(1);
  overdue.abort();
  await round;
  expect(smtp.mails).toHaveLength(1);
  expect(await failuresOf(lab)).toMatchObject([{ failure: { reason: "unconfirmed" } }]);
});

test("a server that falls silent before it has the message is tried again", async ({
  lab: { runtime, olivia },
}) => {
  const smtp = await startMailServer({ onRcptTo: () => {} });
  onTestFinished(smtp.close);
  runtime.settings.PAPERCLUB_SMTP_URL = `${smtp.url}?socketTimeout=500`;
  expect((await olivia.call("mail.test")).failure).toMatchObject({ reason: "unreachable" });
});

test.for([
  ["certificate", { secure: true }, "smtps://club:pass@HOST"],
  ["certificate", { disabledCommands: [] }, "smtp://club:pass@HOST"],
  ["notTls", { disabledCommands: [] }, "smtps://club:pass@HOST"],
  ["noStartTls", {}, "smtp://club:pass@HOST"],
  ["credentials", {}, "smtp://club:s3cret@HOST?requireTLS=false"],
])("the cause is named, and logged: %s with %o at %s", async ([reason, options, address], { lab }) => {
  const { runtime, olivia } = lab;
  const smtp = await startMailServer(options);
  onTestFinished(smtp.close);
  const logged = [];
  runtime.log.warn = (details) => logged.push(details);
  runtime.settings.PAPERCLUB_SMTP_URL = address.replace("HOST", new URL(smtp.url).host);
  expect((await olivia.call("mail.test")).failure).toMatchObject({ reason });
  expect(logged).toEqual([{ reason, cause: expect.not.stringContaining("s3cret") }]);
  expect(smtp.mails).toEqual([]);
});

test("asking for a reset link cancels no other, whether or not its mail goes", async ({ lab, at, smtp }) => {
  const { runtime, olivia, mei } = lab;
  const { url } = await olivia.call("person.invite", { id: mei.id });
  await forgotPassword(runtime, { email: mei.email });
  smtp.refusals.push(451, 451);
  for (const time of ["09:00", "09:01", "09:06"]) await at(`03-03T${time}`);
  const mailed = tokenIn(smtp.latest[0].text);

  await redeemLink(runtime, { token: tokenIn(url), password });
  await expect(redeemLink(runtime, { token: mailed, password })).rejects.toMatchObject({ code: "not_found" });
});

test.for([
  ["it has been used", ({ runtime }, token) => redeemLink(runtime, { token, password })],
  ["a day", ({ runtime }) => runtime.setTime("2025-03-04T09:00:00Z")],
  ["a removal", ({ olivia, mei }) => olivia.call("person.remove", { id: mei.id })],
  [
    "a new address",
    ({ olivia, mei }) => olivia.call("person.update", { id: mei.id, email: "m@example.org" }),
  ],
])("a mailed reset link is dead after %s", async ([, happen], { lab, at, smtp }) => {
  const { runtime, mei, olivia } = lab;
  await forgotPassword(runtime, { email: mei.email });
  await at("03-03T09:00");
  const token = tokenIn(smtp.latest[0].text);
  await happen(lab, token);
  const extended = token.replace(/(?<=^.{43})\d/, "9");
  for (const tried of [token, extended, token.replace(mei.id, olivia.id)])
    await expect(redeemLink(runtime, { token: tried, password })).rejects.toMatchObject({
      code: "not_found",
    });
});
