import { expect } from "vitest";
import { pdfOf } from "../reader/testing/pdfs";
import { test } from "../testing/staged-lab";

const TITLE = "Ibises at noon";

async function discussedSuggestion({ call, uploadPdf }) {
  const { paperId } = await call("suggestion.add", { paper: TITLE });
  await uploadPdf(paperId, await pdfOf([[TITLE, "They wade in the shallows."]]));
  const comment = await call("suggestion.comment", { paperId, body: "It has plumage." });
  const find = async (q) =>
    (await call("search.query", { q })).items.map(({ noteId, url }) => ({ noteId, url }));
  return { paperId, comment, find };
}

test("a paper with a thread and margin questions is found once, as a paper", async ({ stage }) => {
  const { paperId, comment, find } = await discussedSuggestion(stage.founder);
  await stage.founder.call("mark.ask", { paperId, quote: "the shallows", body: "How deep?" });

  expect(await find("ibises")).toEqual([{ noteId: null, url: `/papers/${paperId}` }]);
  expect(await find("plumage")).toEqual([{ noteId: null, url: `/notes/${comment.noteId}#${comment.id}` }]);
});

test("once a talk takes a paper up, its thread is found only by its own words", async ({ stage }) => {
  const { call } = stage.founder;
  const { paperId, comment, find } = await discussedSuggestion(stage.founder);
  const { id: sessionId } = await call("session.create", { date: "2090-01-04" });
  const talk = await call("note.create", { sessionId, paper: "Herons at dusk" });
  await call("paper.attach", { noteId: talk.id, paperId });

  expect((await find("ibises")).map(({ url }) => url)).toEqual([talk.url, expect.stringContaining("/read?")]);
  expect(await find("plumage")).toEqual([{ noteId: null, url: `/notes/${comment.noteId}#${comment.id}` }]);
});

test("the note that holds a thread is found as a note once someone writes in it", async ({ stage }) => {
  const { comment, find } = await discussedSuggestion(stage.founder);
  await find("ibises");
  await stage.founder.call("note.update", { id: comment.noteId, baseVersion: 1, summary: "Long legs." });
  expect(await find("legs")).toEqual([{ noteId: comment.noteId, url: `/notes/${comment.noteId}` }]);
});
