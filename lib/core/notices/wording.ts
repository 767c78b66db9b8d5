import { formatDate, yearOf } from "../dates";
import type { Language } from "../languages";
import { formatWeekday, formatWeeks } from "../schedule/days";
import { formatWhen, inZone, readersTime, type Reader } from "../schedule/when";
import { translatorFor, type Translate } from "../translate";
import type { Failure } from "./channels";
import type { Notice, Programme, Shortened, WhenOrDate } from "./notice";

/** Plain text. Each channel escapes it in its own way. */
export interface Worded {
  headline: string;
  lines: string[];
}

/** A chat message has room for a term's dates, but not for ten years'. */
const MOST_DATES = 30;

export const describeTalk = ({ title, presenters }: Programme["talks"][number], t: Translate) =>
  [presenters.join(", "), title ?? t("common.untitled")].filter(Boolean).join(" — ");

export function wordNotice({ kind, values }: Notice, reader: Reader): Worded {
  const t = translatorFor(reader.language);
  const day = (at: WhenOrDate) =>
    formatDate(typeof at === "string" ? at : inZone(at, reader.timeZone).date, reader.language, "day");
  const start = (at: WhenOrDate) => (typeof at === "string" ? day(at) : formatWhen(at, reader));
  const list = (dates: WhenOrDate[]) => [
    ...dates.slice(0, MOST_DATES).map(start),
    dates.length > MOST_DATES && "…",
  ];
  const accepted = (who?: string) => !!who && t("notices.accepted", { who });
  const when = "when" in values ? formatWhen(values.when, reader) : "";

  const worded = (facts: Record<string, string>, ...lines: (string | null | false)[]) => ({
    headline: t(`notices.${kind}`, { when, ...facts }),
    lines: lines.filter((line) => typeof line === "string"),
  });

  const programme = ({ title, place, talks, openSlots, questions }: Programme) => [
    title,
    ...talks.map((talk) => describeTalk(talk, t)),
    !!openSlots && t("schedule.openSlots", { count: openSlots }),
    place && t("notices.place", { place }),
    !!questions && t("notices.questionsSoFar", { count: questions }),
  ];

  const headed = (heading: string, { lines, more }: Shortened) =>
    lines.length
      ? [heading, ...lines.map((line) => `• ${line}`), more > 0 && t("notices.andMore", { count: more })]
      : [];

  switch (kind) {
    case "mentioned":
    case "questionAsked":
    case "replied":
    case "taskGiven":
      return worded(
        { who: values.who ?? t("notices.someone"), title: values.title ?? t("notices.untitled") },
        values.excerpt,
      );
    case "recap":
      return worded(
        { date: day(values.when) },
        values.title,
        ...headed(t("meeting.takeaways"), values.takeaways),
        ...headed(t("meeting.tasks"), values.tasks),
        ...headed(t("meeting.stillOpen"), values.open),
      );
    case "turnsPlanned":
    case "turnsDropped":
      return worded({}, ...list(values.dates));
    case "signUpOpened":
    case "sessionsDropped":
      return worded({ name: values.name }, ...list(values.dates));
    case "turnRemoved":
      return worded({}, values.title, accepted(values.acceptedBy));
    case "turnAssigned":
    case "writingKept":
    case "requestLapsed":
    case "slotOpened":
    case "turnComing":
    case "paperMissing":
      return worded({}, values.title);
    case "writeUpMissing":
      return worded({ date: day(values.when) }, values.title);
    case "turnMoved": {
      // A reader in another zone gets both dates on both clocks.
      const before = readersTime(values.when, reader) ? start(values.before) : day(values.before);
      return worded({ before }, values.title, accepted(values.acceptedBy));
    }
    case "swapWanted":
    case "coverWanted":
    case "requestOver":
    case "slotFilled":
      return worded({ who: values.who }, values.title);
    case "paperSuggested":
      return worded({ who: values.who }, values.title, values.reason);
    case "pollOpened":
      return worded(
        { who: values.who },
        ...values.titles.map((title) => `• ${title}`),
        t("notices.pollCloses", { time: formatWhen(values.closes, reader) }),
      );
    case "pollClosed":
      return worded(
        { who: values.who },
        values.title,
        t("notices.pollVotes", { count: values.votes }),
        values.wasTied && t("notices.pollTied"),
      );
    case "pollLapsed":
      return worded(values);
    case "sessionComing":
    case "sessionAdded":
    case "sessionRestored":
      return worded({}, ...programme(values));
    case "sessionChanged": {
      const style = yearOf(values.before.date) === yearOf(values.when.date) ? "day" : "date";
      const before = formatWhen(values.before, reader, style);
      const after = formatWhen(values.when, reader, style);
      return worded({ before, when: after, moved: String(before !== after) }, ...programme(values));
    }
    case "sessionCancelled":
      return worded({}, values.title, values.shifted && t("notices.shifted"));
    case "seriesChanged": {
      const { name, time, timeZone, place, example, rhythm, isPlaceOnly } = values;
      if (isPlaceOnly)
        return {
          headline: t("notices.newPlace", { name }),
          lines: place ? [t("notices.place", { place })] : [],
        };
      const ownTime = example && readersTime(example, reader);
      const weekday = rhythm ? formatWeekday(rhythm.weekday, reader.language) : "";
      const weeks = formatWeeks(rhythm?.weeksOfMonth ?? [], reader.language, (week) =>
        t("rhythm.week", { week }),
      );
      const everyWeeks = weeks ? "monthly" : String(rhythm?.everyWeeks ?? 0);
      return worded(
        { name, time, zone: timeZone, weekday, weeks, everyWeeks },
        !!ownTime && t("schedule.yourTime", { time: ownTime }),
        place && t("notices.place", { place }),
        !!rhythm && t("notices.datesStay"),
      );
    }
    case "presenterLeft":
    case "clash":
    case "clashOver":
      return worded({ who: values.who }, ...list(values.dates));
    case "filesFaulty":
      return worded({ count: String(values.count) }, ...values.names);
    case "deliveryFailed":
      return worded({ channel: values.channel ?? t("notices.mail") });
    case "invitation":
    case "passwordReset":
      return worded(values, t(`notices.${kind}Body`));
    case "joinAsked":
    case "admitted":
    case "test":
      return worded(values);
  }
}

export function describeFailure({ reason, code }: Failure, language: Language) {
  const text = translatorFor(language)(`notices.${reason}`);
  return code === undefined ? text : `${text} (${code})`;
}

/** What a "send a test" operation answers. */
export const testOutcome = (failure: Failure | null, language: Language) => ({
  failure,
  message: failure ? describeFailure(failure, language) : translatorFor(language)("notices.testSent"),
});
