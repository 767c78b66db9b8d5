// How each chat service wants its messages, and how it says that it did not take one.
import { createHmac } from "node:crypto";
import type { ChatService, Failure } from "./channels";
import { DIALECTS, fit } from "./chat-text";
import type { Worded } from "./wording";

export interface Hook {
  service: ChatService;
  url: string;
  secret: string | null;
}

const hmac = (key: string, message: string) => createHmac("sha256", key).update(message).digest("base64");

export function chatRequest({ service, secret, ...hook }: Hook, message: Worded, link: string, now: Date) {
  const plain = [message.headline, ...message.lines].join("\n");
  const url = new URL(hook.url);
  const request = (body: object) => ({ url, body });

  switch (service) {
    case "slack": {
      const text = fit(plain, DIALECTS.slack);
      return request({
        text: `${text}\n${link}`,
        mrkdwn: false,
        blocks: [
          { type: "section", text: { type: "plain_text", text, emoji: false } },
          { type: "section", text: { type: "mrkdwn", text: `<${link}>` } },
        ],
      });
    }
    case "teams": {
      // A TextBlock would read Markdown, and a TextRun does not.
      const paragraphs = fit(plain, DIALECTS.plain).split("\n");
      const content = {
        type: "AdaptiveCard",
        version: "1.2",
        body: paragraphs.map((text) => ({ type: "RichTextBlock", inlines: [{ type: "TextRun", text }] })),
        actions: [{ type: "Action.OpenUrl", title: "Paperclub", url: link }],
      };
      const card = { contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content };
      return request({ type: "message", attachments: [card] });
    }
    case "discord":
      // Without `wait`, Discord answers 204 even for a message that it drops. Flag 4 turns link previews off.
      url.searchParams.set("wait", "true");
      return request({
        content: `${fit(plain, DIALECTS.discord)}\n<${link}>`,
        allowed_mentions: { parse: [] },
        flags: 4,
      });
    case "mattermost":
      return request({ text: `${fit(plain, DIALECTS.mattermost)}\n[Paperclub](${link})` });
    case "feishu": {
      const timestamp = String(Math.floor(now.getTime() / 1000));
      const signature = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, "") };
      return request({ msg_type: "text", content: { text: withKeyword(plain, link) }, ...signature });
    }
    case "dingtalk":
      if (secret) {
        url.searchParams.set("timestamp", String(now.getTime()));
        url.searchParams.set("sign", hmac(secret, `${now.getTime()}\n${secret}`));
      }
      return request({ msgtype: "text", text: { content: withKeyword(plain, link) } });
    case "wecom":
      return request({ msgtype: "text", text: { content: withKeyword(plain, link) } });
  }
}

/** A bot that demands a keyword in every message can be given "Paperclub". */
const withKeyword = (plain: string, link: string) => `${fit(plain, DIALECTS.plain)}\nPaperclub: ${link}`;

/** These three answer 200 whatever happened, and give the outcome in the body. */
const OUTCOME_FIELDS: Partial<Record<ChatService, string>> = {
  feishu: "code",
  dingtalk: "errcode",
  wecom: "errcode",
};

/** Codes that mean "later", with the seconds to wait. */
const BUSY_CODES = new Map([
  [11232, 60],
  [-1, 60],
  [130101, 600],
  [410100, 600],
  [45009, 60],
]);

export interface ChatReply {
  status: number;
  retryAfter: string | null;
  body: string;
}

/** Null when the message was taken. A failure quotes only numbers, since a reply may repeat the secret address. */
export function chatFailure(service: ChatService, reply: ChatReply, now: Date): Failure | null {
  const { status, retryAfter } = reply;
  const body = parseObject(reply.body);
  const outcomeField = OUTCOME_FIELDS[service];
  const outcome = outcomeField && body[outcomeField];
  const code = typeof outcome === "number" && outcome !== 0 ? outcome : status;

  if (status === 429 || (status >= 500 && status !== 501) || BUSY_CODES.has(code)) {
    const untilDate = (Date.parse(retryAfter ?? "") - now.getTime()) / 1000;
    const waits = [Number(body.retry_after), Number(retryAfter), untilDate, BUSY_CODES.get(code)];
    return { reason: "busy", code, waitSeconds: waits.find((wait) => wait !== undefined && wait > 0) };
  }
  if (status === 404 || status === 410) return { reason: "gone", code };
  if (status >= 300 || code !== status) return { reason: "refused", code };
  // A sign-in page or a proxy also answers 200.
  const isUnderstood = outcomeField ? outcome === 0 : !reply.body.trimStart().startsWith("<");
  return isUnderstood ? null : { reason: "unexpected", code };
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
