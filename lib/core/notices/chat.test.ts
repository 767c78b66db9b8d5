import { expect, test } from "vitest";
import { CHAT_SERVICES, retryDelaySeconds } from "./channels";
import { chatFailure, chatRequest } from "./chat";

const NOW = new Date(1_700_000_000_000);
const LINK = "http://127.0.0.1:3000/sessions/a_b";

const request = (service, line, secret = null) =>
  chatRequest(
    { service, url: "http://127.0.0.1/hook?key=k", secret },
    { headline: "News", lines: [line] },
    LINK,
    NOW,
  );
const textOfCard = ({ body, actions }) =>
  [...body.map(({ inlines }) => inlines[0].text), actions[0].url].join("\n");
const textOf = ({ body }) =>
  (body.attachments && textOfCard(body.attachments[0].content)) ??
  body.content?.text ??
  body.text?.content ??
  body.content ??
  body.text;

test.for(CHAT_SERVICES)("a member's text cannot mention anyone on %s", (service) => {
  const text = textOf(request(service, '<!channel> <@U1> <at user_id="all"> @everyone @all @所有人'));
  expect(text.replace(`<${LINK}>`, "")).not.toMatch(/<|@(?!\u200b)/);
  expect(text).toContain(LINK);
});

test("a member's text is not markup", () => {
  const line = "**[a](http://b)** `c` _d_";
  for (const service of ["discord", "mattermost"])
    expect(textOf(request(service, line))).toContain("\\*\\*\\[a\\]\\(<http://b>\\)\\*\\* \\`c\\` \\_d\\_");
  expect(request("discord", line).body.allowed_mentions).toEqual({ parse: [] });
  expect(request("discord", line).url.search).toBe("?key=k&wait=true");
  expect(request("teams", line).body.attachments[0].content.body[1]).toEqual({
    type: "RichTextBlock",
    inlines: [{ type: "TextRun", text: line }],
  });
  expect(request("slack", line).body.blocks[0].text).toMatchObject({
    type: "plain_text",
    text: `News\n${line}`,
  });
});

test.for(CHAT_SERVICES)("a long message for %s is cut between characters and keeps its link", (service) => {
  for (const character of ["😀", "组", "*", "&"]) {
    const text = textOf(request(service, character.repeat(5000)));
    expect(Buffer.byteLength(text)).toBeLessThan(2000);
    expect(text.isWellFormed()).toBe(true);
    expect(text).toMatch(/(😀|组|\*|&|&amp;)…\n.*a_b/u);
  }
});

test.for(CHAT_SERVICES)("an address stays whole on %s, and carries no mention", (service) => {
  const text = textOf(request(service, "https://meet.example/19:a_b-c@all?x=1, https://a.example/<@U1>"));
  expect(text).toContain("https://meet.example/19:a_b-c%40all?x=1");
  expect(text).not.toMatch(/@(?!\u200b)/);
});

test("Feishu and DingTalk messages are signed", () => {
  expect(request("feishu", "", "demo").body).toMatchObject({
    timestamp: "1700000000",
    sign: "8oT2n3SMKFfEnDoiwer8BUM/SjKLwe9SqoEIHlhDTKo=",
  });
  expect(Object.fromEntries(request("dingtalk", "", "demo").url.searchParams)).toEqual({
    key: "k",
    timestamp: "1700000000000",
    sign: "xfnlAuOK5y01v9a1lNRpnLkBRS0dfla0aOWLQMANQuE=",
  });
  expect(request("feishu", "").body).not.toHaveProperty("sign");
});

test.for([
  ["slack", 200, "ok", null, "sent"],
  ["slack", 429, "rate_limited", "120", 120],
  ["slack", 429, "", "Tue, 14 Nov 2023 22:23:20 GMT", 600],
  ["slack", 500, "rollup_error", null, 60],
  ["slack", 400, "invalid_payload", null, "refused"],
  ["slack", 410, "channel_is_archived", null, "gone"],
  ["slack", 302, "", null, "refused"],
  ["discord", 200, '{"id":"1"}', null, "sent"],
  ["teams", 202, "", null, "sent"],
  ["discord", 429, '{"retry_after":90.5}', null, 90.5],
  ["discord", 404, '{"code":10015}', null, "gone"],
  ["mattermost", 501, "", null, "refused"],
  ["mattermost", 200, "<!doctype html>", null, "unexpected"],
  ["feishu", 200, '{"code":0}', null, "sent"],
  ["feishu", 200, '{"code":11232}', null, 60],
  ["feishu", 200, '{"code":19021}', null, "refused"],
  ["dingtalk", 200, '{"errcode":410100}', null, 600],
  ["dingtalk", 200, '{"errcode":130101}', null, 600],
  ["dingtalk", 200, '{"errcode":-1}', null, 60],
  ["dingtalk", 200, '{"errcode":310000}', null, "refused"],
  ["wecom", 200, '{"errcode":45009}', null, 60],
  ["wecom", 200, '{"errcode":93000}', null, "refused"],
  ["wecom", 200, "null", null, "unexpected"],
])("%s answering %i %s", ([service, status, body, retryAfter, expected]) => {
  const failure = chatFailure(service, { status, body, retryAfter }, NOW);
  expect(failure ? (retryDelaySeconds(failure, 1) ?? failure.reason) : "sent").toBe(expected);
});
