import { addDays, dateAt } from "@/lib/core/dates";
import { callerOf } from "@/lib/server/access/caller";
import { answerQuestion } from "@/lib/server/discussion/answer";
import { addComment, addTakeaway, askQuestion } from "@/lib/server/discussion/post";
import { secondQuestion } from "@/lib/server/discussion/questions";
import { updateLab } from "@/lib/server/lab/profile";
import { appointOrganiser } from "@/lib/server/lab/set-up";
import { attachPaper } from "@/lib/server/papers/attach";
import { createNote } from "@/lib/server/papers/new-note";
import type { Runtime } from "@/lib/platform/runtime";
import { planSeries } from "@/lib/server/schedule/plan";
import { createSeries } from "@/lib/server/schedule/series";
import { createSession } from "@/lib/server/schedule/sessions";
import { addTalkBeingRead } from "./margin";
import { addTopicsAndSuggestions } from "./topics";
import { MEMBERS, paper, type DemoTalk } from "./talk";
import { ENGLISH_TALKS } from "./talks-en";
import { JAPANESE_TALKS } from "./talks-ja";
import { KOREAN_TALKS } from "./talks-ko";
import { CHINESE_TALKS } from "./talks-zh";

export const DEMO_EMAIL = "ada@example.org";

const THURSDAY = 4;
/** Weeks before the next session on which the lab did not meet. */
const BREAK_WEEKS = [9, 10, 11, 20, 21, 22, 23, 24, 25, 26, 27, 38, 39, 40, 41, 47];

/** Each presenter's talks, in the order of MEMBERS. */
const REPERTOIRES = [
  ENGLISH_TALKS.slice(0, 6),
  CHINESE_TALKS.slice(0, 5),
  JAPANESE_TALKS,
  KOREAN_TALKS,
  ENGLISH_TALKS.slice(6),
  CHINESE_TALKS.slice(5),
];

/** For the turns that follow the next session. */
const CHOSEN_PAPERS = [
  paper(
    "Albert Gu, Tri Dao",
    "Mamba: Linear-Time Sequence Modeling with Selective State Spaces",
    "COLM",
    2024,
    "2312.00752",
  ),
  paper(
    "Yang Song, Stefano Ermon",
    "Generative Modeling by Estimating Gradients of the Data Distribution",
    "NeurIPS",
    2019,
    "1907.05600",
  ),
];

const asBibtex = ({ authors, title, venue, year, arxivId }: DemoTalk["paper"]) =>
  `@inproceedings{${authors[0]?.split(" ").at(-1)?.toLowerCase()}${year}, author={${authors.join(" and ")}}, title={{${title}}}, booktitle={${venue}}, year={${year}}${arxivId ? `, eprint={${arxivId}}, archiveprefix={arXiv}` : ""}}`;

/** Fills an empty installation with a year of sessions, through the same operations that people use. */
export async function fillSampleLab(runtime: Runtime, password: string) {
  const { db } = runtime;
  await appointOrganiser(runtime, { name: MEMBERS[0], email: DEMO_EMAIL, password });
  const people = [await db.person.findFirstOrThrow()];
  for (const name of MEMBERS.slice(1)) {
    people.push(
      await db.person.create({
        data: { name, email: `member${people.length}@example.org`, joinedAt: runtime.now() },
      }),
    );
  }
  const lab = await db.lab.findFirstOrThrow();
  const today = dateAt(runtime.now(), lab.timeZone);

  /** A member, acting on some day up to today. */
  function member(index: number, day = today) {
    const person = people[index % people.length];
    if (!person) throw new RangeError(`There is no member ${index}`);
    return callerOf(
      day < today ? { ...runtime, now: () => new Date(`${day}T12:00Z`) } : runtime,
      lab,
      person,
    );
  }

  await updateLab(member(0), { name: "Kestrel Lab" });
  const usual = { weekday: THURSDAY, time: "16:00", minutes: 60, timeZone: lab.timeZone, room: "Room 402" };
  const { id: seriesId } = await createSeries(member(0), {
    name: "Reading group",
    ...usual,
    memberIds: people.map(({ id }) => id),
  });

  async function hold(date: string, presenter: number, { paper, summary, questions, takeaways }: DemoTalk) {
    const as = (offset: number) => member(presenter + offset, date);
    const { id: sessionId } = await createSession(member(0, date), { date, seriesId });
    const { id: noteId } = await createNote(as(0), {
      sessionId,
      paper: asBibtex(paper),
      summary,
      presenterIds: [as(0).actor.id],
    });
    for (const [index, { body, pointer, comment, answer }] of questions.entries()) {
      const { id } = await askQuestion(as(index ? 2 : 4), { noteId, body, pointer, anonymous: index === 1 });
      if (questions.length > 1)
        for (const offset of [1, 3, 5].slice(index * 2)) await secondQuestion(as(offset), { id });
      if (comment) await addComment(as(0), { questionId: id, body: comment });
      if (answer) await answerQuestion(as(0), { id, body: answer });
    }
    for (const body of takeaways) await addTakeaway(as(0), { noteId, body });
  }

  const nextDate = addDays(today, ((THURSDAY - new Date(today).getUTCDay() + 6) % 7) + 1);
  const weeks = Array.from({ length: 52 }, (_, index) => index + 1).filter(
    (week) => !BREAK_WEEKS.includes(week),
  );
  // Round by round from the present backwards, so the fullest write-ups, which come first, are the latest.
  const turns = REPERTOIRES.flatMap((talks, presenter) =>
    talks.map((talk, round) => ({ talk, presenter, round })),
  ).sort((a, b) => a.round - b.round);
  for (const [index, week] of [...weeks.entries()].reverse()) {
    const turn = turns[index];
    if (turn) await hold(addDays(nextDate, -7 * week), turn.presenter, turn.talk);
  }
  // Only what concerns the latest session is still news.
  await db.notification.deleteMany({ where: { createdAt: { lt: new Date(addDays(nextDate, -7)) } } });
  await addTalkBeingRead(member, (await createSession(member(0), { date: nextDate, seriesId })).id);
  const term = await planSeries(member(0), {
    seriesId,
    from: addDays(nextDate, 1),
    to: addDays(nextDate, 7 * 11),
  });
  for (const [index, chosen] of CHOSEN_PAPERS.entries())
    await attachPaper(member(0), { noteId: term.items[index]?.talks[0]?.id ?? "", paper: asBibtex(chosen) });
  await addTopicsAndSuggestions(member);
}
