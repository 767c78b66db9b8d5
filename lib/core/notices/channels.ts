export const CHAT_SERVICES = [
  "slack",
  "teams",
  "discord",
  "mattermost",
  "feishu",
  "dingtalk",
  "wecom",
] as const;
export type ChatService = (typeof CHAT_SERVICES)[number];

export const CHAT_NAMES: Record<ChatService, string> = {
  slack: "Slack",
  teams: "Microsoft Teams",
  discord: "Discord",
  mattermost: "Mattermost",
  feishu: "Feishu / Lark",
  dingtalk: "DingTalk",
  wecom: "WeCom",
};

export const canSign = (service: ChatService) => service === "feishu" || service === "dingtalk";

/** A post that failed as `gone` becomes `missed` once its channel may be called again. */
type ChatReason = "gone" | "missed" | "unexpected";
type MailReason = "credentials" | "certificate" | "notTls" | "noStartTls";

/** Why a mail or post did not go out. `unconfirmed` means that it may have, so only a person may try it again. */
export type Failure = {
  reason: "unreachable" | "busy" | "refused" | "unconfirmed" | ChatReason | MailReason;
  /** The status, or the service's own number for the error. */
  code?: number;
  waitSeconds?: number;
};

const BACKOFF_SECONDS = [60, 300, 900, 3600, 14_400];
const LONGEST_WAIT_SECONDS = 86_400;

/** How long to wait after a failed attempt, or null to give up. */
export function retryDelaySeconds({ reason, waitSeconds = 0 }: Failure, attempts: number) {
  const backoff = BACKOFF_SECONDS[attempts - 1];
  if (backoff === undefined || (reason !== "unreachable" && reason !== "busy")) return null;
  return Math.min(Math.max(backoff, waitSeconds), LONGEST_WAIT_SECONDS);
}
