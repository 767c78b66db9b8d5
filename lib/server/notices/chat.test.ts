import { expect, onTestFinished } from "vitest";
import { startProxy } from "@/lib/platform/testing/proxy";
import { test } from "./testing/post";

const failuresOf = async ({ olivia }) => (await olivia.call("delivery.failures")).items;

function addChannel({ olivia, runtime }, chat, service) {
  runtime.settings.PAPERCLUB_SMTP_URL = undefined;
  return olivia.call("webhook.create", { service, url: chat.urlFor(service) });
}

test.for([
  "BERT: Pre-training at 16:00 & Q=KV (part 2)",
  "From $5, $O(n)$ and $\\alpha$ to C:\\ and \\_x_ &amp;",
  "**[a](b)** `c` ~~d~~ # e | f",
  "==",
])("Mattermost shows %s as it was typed", async (title, { lab, at, chat }) => {
  await addChannel(lab, chat, "mattermost");
  await lab.olivia.call("session.create", { date: "2025-06-05", time: "16:00", title });
  await at("03-03T09:00");
  const [headline, shownTitle] = chat.posts[0].shown.split("\n");
  expect(headline).toMatch(/^[^\\]+:00[^\\]*$/);
  expect(shownTitle).toBe(title);
});

test("a call's address is a working link in Mattermost", async ({ lab, at, chat }) => {
  const address = "https://meet.example/j/12-3_4?pwd=a.b&from=x";
  await addChannel(lab, chat, "mattermost");
  await lab.olivia.call("session.create", { date: "2025-06-05", title: `Join (${address}).` });
  await at("03-03T09:00");
  expect(chat.posts[0].shown).toContain(`\nJoin (<a>${address}</a>).\n`);
});

test("a post that DingTalk throttles goes out once its ten minutes are over", async ({ lab, at, chat }) => {
  await addChannel(lab, chat, "dingtalk");
  await lab.olivia.call("session.create", { date: "2025-06-05" });
  chat.replies.push((response) => response.end('{"errcode":130101,"errmsg":"send too fast"}'));
  await at("03-03T09:00");
  await at("03-03T09:09");
  expect(chat.posts).toHaveLength(1);
  await at("03-03T09:10");
  expect(chat.posts).toHaveLength(2);
  expect(await failuresOf(lab)).toEqual([]);
});

test.for([
  ["a test that succeeds", ({ olivia }, webhook) => olivia.call("webhook.test", webhook)],
  ["trying one post again", async (lab) => lab.olivia.call("delivery.retry", (await failuresOf(lab))[0])],
])("a channel that answered 404 is called again after %s", async ([, recover], { lab, at, chat }) => {
  const webhook = await addChannel(lab, chat, "slack");
  const announce = (date) => lab.olivia.call("session.create", { date }).then(() => at("03-03T09:00"));
  const notFound = (response) => response.writeHead(404).end("channel_not_found");
  chat.replies.push(notFound);
  await announce("2025-06-05");
  await announce("2025-06-12");
  await recover(lab, webhook);
  await announce("2025-06-19");
  expect(chat.posts).toHaveLength(3);
  expect(chat.posts.at(-1).text).toContain("Jun 19");
  expect((await failuresOf(lab)).at(-1)).toMatchObject({ failure: { reason: "missed" } });

  chat.replies.push(notFound);
  await announce("2025-06-26");
  expect(await lab.olivia.call("inbox.unread")).toEqual({ count: 2 });
});

test("a post goes through the proxy", async ({ lab, chat }) => {
  const proxy = await startProxy();
  onTestFinished(proxy.close);
  Object.assign(lab.runtime.settings, proxy.settings);
  const { failure } = await lab.olivia.call("webhook.test", await addChannel(lab, chat, "feishu"));
  expect(failure).toBeNull();
  expect(proxy.seen).toEqual([new URL(chat.urlFor("feishu")).host]);
});
