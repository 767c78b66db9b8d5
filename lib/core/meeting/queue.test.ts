import fc from "fast-check";
import { expect, test } from "vitest";
import { movedTo, OPENING } from "./place";
import { itemsOf, nextInQueue, placeOf } from "./queue";

const question = (id, facts = {}) => ({
  id,
  isAloud: false,
  answer: null,
  seconds: 0,
  passage: null,
  ...facts,
});

test("what was asked aloud comes first, then the most seconded, and what has an answer last", () => {
  const questions = [
    question("old", { answer: "Yes", seconds: 9 }),
    question("a"),
    question("b", { seconds: 2 }),
    question("c", { isAloud: true }),
  ];
  expect(itemsOf([{ id: "talk", questions }], []).map(({ id }) => id)).toEqual([
    "talk",
    "c",
    "b",
    "a",
    "old",
  ]);
  expect(itemsOf([{ id: "talk", questions }], ["a"]).map(({ id }) => id)).toEqual([
    "talk",
    "a",
    "c",
    "b",
    "old",
  ]);
});

test("however people ask, second and jump, Next brings up everything, and nothing twice", () => {
  const event = fc.tuple(fc.constantFrom("next", "ask", "second", "jump"), fc.nat());
  fc.assert(
    fc.property(fc.array(event, { maxLength: 60, size: "max" }), (events) => {
      const talks = ["one", "two", "three"].map((id) => ({ id, questions: [] }));
      const seen = new Set();
      let progress = { place: OPENING, cameUp: [] };
      const items = () => itemsOf(talks, progress.cameUp);
      function show(item) {
        seen.add(item.id).add(item.talk.id);
        progress = movedTo(progress, placeOf(item, progress.place));
      }
      function next() {
        const item = nextInQueue(items(), progress);
        expect(seen.has(item?.id)).toBe(false);
        if (item) show(item);
        return item;
      }

      for (const [index, [kind, number]] of events.entries()) {
        const item = items()[number % items().length];
        if (kind === "next") next();
        if (kind === "jump") show(item);
        if (kind === "ask") item.talk.questions.push(question(`q${index}`, { isAloud: number % 5 === 0 }));
        if (kind === "second" && item.question) item.question.seconds++;
      }
      while (next());
      expect(seen).toEqual(new Set(items().map(({ id }) => id)));
    }),
    { seed: 15, numRuns: 200 },
  );
});
