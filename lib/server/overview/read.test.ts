import { expect } from "vitest";
import { test } from "../testing/lab";

test("a range counts only the sessions that were held in it", async ({ lab }) => {
  const talks = [
    ["2024-12-30", lab.mei, "Before"],
    ["2025-01-08", lab.mei, "Ruiz A, Chen W. Herons. WWW'23"],
    ["2025-01-15", lab.minho, "Cancelled"],
    [
      "2025-03-01",
      lab.mei,
      "Ana Ruiz and Wei Chen. 2024. Egrets. In Proceedings of the Web Conference 2024 (WWW '24).",
    ],
    ["2025-03-10", lab.minho, "Still to come"],
  ];
  for (const [date, presenter, paper] of talks) {
    const { id: sessionId } = await lab.olivia.call("session.create", { date });
    const { id: noteId } = await lab.mei.call("note.create", {
      sessionId,
      paper,
      presenterIds: [presenter.id],
    });
    await lab.mei.call("topic.tag", { noteId, title: "Birds" });
    await lab.db.question.create({ data: { noteId, body: date, bodyHtml: date } });
  }
  await lab.db.session.updateMany({ where: { date: "2025-01-15" }, data: { cancelledAt: new Date() } });

  expect(await lab.gus.call("overview.get", { from: "2025-01-01", to: "2025-03-31" })).toMatchObject({
    periods: ["2025-01", "2025-02", "2025-03"],
    totals: { sessions: 2, talks: 2, papers: 2, openQuestions: 2 },
    sessions: [1, 0, 1],
    people: [{ name: "Mei", total: 2 }],
    topics: [{ name: "Birds", counts: [1, 0, 1] }],
    openQuestions: [{ bodyHtml: "2025-03-01" }, { bodyHtml: "2025-01-08" }],
  });
  expect(await lab.gus.call("overview.get", { from: "2023-01-01", to: "2025-12-31" })).toMatchObject({
    periods: ["2023", "2024", "2025"],
    sessions: [0, 1, 2],
  });
});

test("a slot that nobody took is not a talk", async ({ lab }) => {
  const { id: sessionId } = await lab.olivia.call("session.create", { date: "2025-01-08" });
  for (const presenterIds of [[], [lab.mei.id]])
    await lab.mei.call("note.create", { sessionId, presenterIds });
  expect((await lab.gus.call("overview.get")).totals).toMatchObject({ sessions: 1, talks: 1 });
});
