// A notice holds facts, not sentences, so that each reader gets it in their own language and time zone.
import type { Rhythm } from "../schedule/days";
import type { When } from "../schedule/when";

type Remark = {
  /** Null when it was asked without a name. */
  who: string | null;
  title: string | null;
  excerpt: string;
};

type Turn = { when: When; title: string | null };

/** `acceptedBy` is whoever said yes to the reader's request for a swap or cover. */
type ChangedTurn = Turn & { acceptedBy?: string };

/** Inboxes also hold notices that give only a session's date. */
export type WhenOrDate = When | string;

export type Programme = {
  when: When;
  title: string | null;
  place: string | null;
  talks: { title: string | null; presenters: string[] }[];
  openSlots?: number;
  /** How many questions wait for an answer. */
  questions?: number;
};

/** The first lines of a list, and how many more it has. */
export type Shortened = { lines: string[]; more: number };

interface NoticeValues {
  mentioned: Remark;
  questionAsked: Remark;
  replied: Remark;
  taskGiven: Remark;
  recap: Turn & Record<"takeaways" | "tasks" | "open", Shortened>;
  turnsPlanned: { dates: WhenOrDate[] };
  turnsDropped: { dates: WhenOrDate[] };
  turnAssigned: Turn;
  turnMoved: ChangedTurn & { before: WhenOrDate };
  turnRemoved: ChangedTurn;
  writingKept: Turn;
  turnComing: Turn;
  paperMissing: Turn;
  writeUpMissing: Turn;
  swapWanted: Turn & { who: string };
  coverWanted: Turn & { who: string };
  requestLapsed: Turn;
  requestOver: Turn & { who: string };
  paperSuggested: { who: string; title: string; reason: string | null };
  pollOpened: { who: string; when: When; closes: When; titles: string[] };
  pollClosed: { who: string; when: When; title: string; votes: number; wasTied: boolean };
  pollLapsed: { who: string };
  sessionComing: Programme;
  sessionAdded: Programme;
  sessionChanged: Programme & { before: When };
  sessionCancelled: Programme & { shifted: boolean };
  sessionRestored: Programme;
  seriesChanged: {
    name: string;
    time: string;
    timeZone: string;
    place: string | null;
    /** A meeting by the new rule, from which the reader's own time is worked out. */
    example?: When;
    /** Given when the day or the rhythm is new. */
    rhythm?: Rhythm;
    isPlaceOnly?: boolean;
  };
  signUpOpened: { name: string; dates: When[] };
  sessionsDropped: { name: string; dates: When[] };
  slotOpened: Turn;
  slotFilled: Turn & { who: string };
  presenterLeft: { who: string; dates: When[] };
  clash: { who: string; dates: WhenOrDate[] };
  clashOver: { who: string; dates: When[] };
  filesFaulty: { count: number; names: string[] };
  deliveryFailed: { channel: string | null };
  joinAsked: { who: string };
  admitted: { lab: string };
  invitation: { who: string; lab: string };
  passwordReset: { lab: string };
  test: { lab: string };
}

export type NoticeKind = keyof NoticeValues;

export type Notice = {
  [Kind in NoticeKind]: {
    kind: Kind;
    values: NoticeValues[Kind];
    path: string;
    /** The ids of what it quotes, if its path does not name them. It is erased with any of them. */
    quotes?: string[];
  };
}[NoticeKind];

/** People choose by these groups what they get by mail. */
export const MAIL_GROUPS = ["turns", "missing", "swaps", "sessions", "discussion", "organising"] as const;
export type MailGroup = (typeof MAIL_GROUPS)[number];

const KINDS_IN: Record<MailGroup, NoticeKind[]> = {
  turns: [
    "turnsPlanned",
    "turnsDropped",
    "turnAssigned",
    "turnMoved",
    "turnRemoved",
    "turnComing",
    "writingKept",
  ],
  missing: ["paperMissing", "writeUpMissing"],
  swaps: ["swapWanted", "coverWanted", "requestLapsed", "requestOver"],
  sessions: [
    "sessionComing",
    "sessionAdded",
    "sessionChanged",
    "sessionCancelled",
    "sessionRestored",
    "seriesChanged",
    "signUpOpened",
    "pollOpened",
    "pollClosed",
    "pollLapsed",
    "sessionsDropped",
  ],
  discussion: ["mentioned", "questionAsked", "replied", "taskGiven", "recap"],
  organising: [
    "slotOpened",
    "slotFilled",
    "presenterLeft",
    "clash",
    "clashOver",
    "filesFaulty",
    "deliveryFailed",
    "joinAsked",
  ],
};

/** Invitations and reset links are in no group, and cannot be turned off. */
export const groupOf = (kind: NoticeKind) => MAIL_GROUPS.find((group) => KINDS_IN[group].includes(kind));

/** Someone who cannot sign in, such as a visiting speaker, is told only when to come. */
const WITHOUT_LOGIN: MailGroup[] = ["turns", "sessions"];

interface Addressee {
  email: string | null;
  mutedMail: string[];
  joinedAt: Date | null;
  leftAt: Date | null;
}

export function wantsMail({ email, mutedMail, joinedAt, leftAt }: Addressee, kind: NoticeKind) {
  if (!email || leftAt) return false;
  const group = groupOf(kind);
  return !group || (!mutedMail.includes(group) && (joinedAt !== null || WITHOUT_LOGIN.includes(group)));
}
