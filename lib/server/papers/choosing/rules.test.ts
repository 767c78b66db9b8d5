// The rules of polls, over random sequences of operations while the clock moves.
import fc from "fast-check";
import { expect } from "vitest";
import { addDays, dateAt } from "@/lib/core/dates";
import { isAppError } from "@/lib/core/errors";
import { planTerm } from "../../schedule/testing/term";
import { test } from "../../testing/lab";
import { closePollsOnTime } from "./polls";

const STEPS = 80;
const DAY_MS = 86_400_000;
const BIRDS =
  "Herons Egrets Ibises Storks Cranes Rails Coots Grebes Terns Gulls Swifts Larks Wrens Owls".split(" ");

test.for([1, 2, 3])("polls keep their rules in random run %i", { timeout: 60_000 }, async (seed, { lab }) => {
  const { olivia, mei, minho, gus, runtime, db } = lab;
  const rolls = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: STEPS * 20 });
  const pick = (items) => items[rolls.pop() % items.length];
  const { sessions, talks } = await planTerm(lab, { from: "2025-03-10", to: "2025-04-17" });
  const running = async () => (await gus.call("suggestion.list")).polls;
  let winners = 0;
  let opened = 0;

  async function passTime(days) {
    const due = (await running()).filter(({ closesAt }) => closesAt - runtime.now() <= days * DAY_MS);
    runtime.setTime(runtime.now().getTime() + days * DAY_MS);
    await closePollsOnTime(runtime);
    for (const { noteId, date, candidates } of due) {
      const [best] = candidates.toSorted((a, b) => b.interested.length - a.interested.length);
      const isAhead = new Date(`${date}T15:00Z`) > runtime.now();
      const { paper } = await gus.call("note.get", { id: noteId });
      expect(paper?.id, "the first with the most votes wins").toBe(isAhead ? best?.paper.id : undefined);
      if (paper) winners++;
    }
  }

  for (let step = 0; step < STEPS; step++) {
    const { id } = pick(talks);
    const suggested = (await db.suggestion.findMany({ orderBy: { paper: { title: "asc" } } })).map(
      (one) => one.paperId,
    );
    const paperId = pick(suggested) ?? "none";
    const chosen = await db.notePaper.findFirst({ where: { noteId: id, position: 0 } });
    const papers = [pick(BIRDS), pick(BIRDS), pick(BIRDS)].join("\n");
    const closingDate = addDays(dateAt(runtime.now(), "UTC"), pick([0, 1, 2]));
    const open = ["poll.open", { noteId: id, papers, closingDate, closingTime: "12:00" }];
    const vote = ["suggestion.interest", { paperId }, pick([olivia, mei, minho])];
    const [operation, input, actor = olivia] = pick([
      ...[open, open, open, vote, vote, vote],
      ["suggestion.withdraw", { paperId }],
      ["paper.merge", { id: paperId, duplicateId: pick(suggested) ?? "none" }],
      ["paper.attach", { noteId: id, paperId }],
      ["paper.detach", { noteId: id, paperId: chosen?.paperId ?? "none" }],
      ["note.swap", { id, otherId: pick(talks).id }],
      [pick(["note.delete", "note.restore", "note.restore"]), { id }],
      [pick(["session.cancel", "session.restore", "session.restore"]), { id: pick(sessions).id }],
    ]);
    await actor.call(operation, input).then(
      async (result) => {
        if (operation !== "poll.open") return;
        opened++;
        const { candidates } = (await running()).find((poll) => poll.id === result.id);
        expect(candidates, "a poll opens with all its papers").toHaveLength(new Set(papers.split("\n")).size);
      },
      (error) => expect(isAppError(error), String(error)).toBe(true),
    );
    await closePollsOnTime(runtime);
    if (step % 8 === 7) await passTime(1);

    const candidateIds = [];
    for (const { noteId, candidates } of await running()) {
      expect((await gus.call("note.get", { id: noteId })).paper, "a talk with a paper has no poll").toBe(
        null,
      );
      candidateIds.push(...candidates.map(({ paper }) => paper.id));
    }
    expect(new Set(candidateIds).size, "a paper is in one poll").toBe(candidateIds.length);
  }

  await passTime(3);
  const notices = await db.notification.findMany({ where: { personId: mei.id } });
  const endings = notices.filter(({ notice }) => ["pollClosed", "pollLapsed"].includes(notice.kind));
  expect(endings, "the lab hears once how each poll ended").toHaveLength(opened);
  expect(winners).toBeGreaterThan(0);
});
