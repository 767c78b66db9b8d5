import { expect } from "vitest";
import { test } from "../testing/lab";

const LIST = `Loose paper
## Papers
1. [x] Sparse Tides // the clearest account
- arXiv:2401.18059
视频：
• https://videos.example.org/watch?p=2
[Tide tables](https://github.com/a/b)`;

test("a pasted list becomes sections of papers and links", async ({ lab }) => {
  const { id } = await lab.mei.call("note.create", { kind: "topic", title: "Oceans" });
  expect(await lab.mei.call("reading.add", { topicId: id, text: LIST })).toEqual({ added: 5, repeated: 0 });
  expect(await lab.mei.call("reading.add", { topicId: id, text: LIST })).toEqual({ added: 0, repeated: 5 });
  const { sections } = await lab.mei.call("topic.get", { id });
  expect(sections).toMatchObject([
    { name: "", entries: [{ title: "Loose paper", read: false }] },
    {
      name: "Papers",
      entries: [
        { title: "Sparse Tides", read: true, remark: "the clearest account" },
        { paper: { arxivId: "2401.18059" } },
      ],
    },
    {
      name: "视频",
      entries: [
        { paper: null, url: "https://videos.example.org/watch?p=2" },
        { title: "Tide tables", paper: null },
      ],
    },
  ]);

  const [first, second] = sections[1].entries;
  await lab.mei.call("reading.move", { id: second.id, direction: "up" });
  await lab.mei.call("reading.update", { id: first.id, removed: true });
  expect((await lab.gus.call("search.query", { q: "clearest" })).total).toBe(0);
  await lab.mei.call("reading.update", { id: first.id, removed: false });
  expect((await lab.gus.call("search.query", { q: "clearest" })).items).toMatchObject([
    { url: `/notes/${id}#${first.id}` },
  ]);
  expect((await lab.mei.call("topic.get", { id })).sections[1].entries).toMatchObject([
    { id: second.id },
    { id: first.id, read: true },
  ]);
});

test("a topic gathers its talks, and a presented paper counts as read", async ({ lab }) => {
  const { id: sessionId } = await lab.olivia.call("session.create", { date: "2025-01-08" });
  const { id: noteId } = await lab.mei.call("note.create", { sessionId, paper: "Sparse Tides" });
  const { topicId } = await lab.mei.call("topic.tag", { noteId, title: "Deep Sea" });
  expect(await lab.mei.call("topic.tag", { noteId, title: "deepsea" })).toEqual({ topicId });
  await lab.mei.call("reading.add", { topicId, text: "Sparse tides\nHerons" });
  const remark = (text) => ({ noteId, body: text, bodyHtml: text });
  await lab.db.question.createMany({
    data: [remark("Open?"), { ...remark("Closed?"), answer: "Yes", answeredAt: new Date() }],
  });
  await lab.db.takeaway.create({ data: remark("Kept") });

  expect(await lab.gus.call("topic.get", { id: topicId })).toMatchObject({
    sections: [{ entries: [{ read: true }, { read: false }] }],
    notes: [{ id: noteId, questions: [{ bodyHtml: "Open?" }], takeaways: [{ bodyHtml: "Kept" }] }],
  });
  expect((await lab.gus.call("topic.list")).items).toMatchObject([
    {
      title: "Deep Sea",
      noteCount: 1,
      toRead: 1,
      latest: [(await lab.gus.call("note.get", { id: noteId })).title],
    },
  ]);
  await lab.mei.call("topic.untag", { noteId, topicId });
  expect((await lab.gus.call("topic.get", { id: topicId })).notes).toEqual([]);
});

test("no two topics share a name, however one of them comes by it", async ({ lab: { mei } }) => {
  const create = (title) => mei.call("note.create", { kind: "topic", title });
  const taken = { code: "conflict", key: "topics.nameTaken" };
  const graphs = await create("Graph Networks");
  await expect(create("ｇｒａｐｈ networks")).rejects.toMatchObject(taken);

  const { id } = await create("Sets");
  await expect(mei.call("note.update", { id, baseVersion: 1, title: graphs.title })).rejects.toMatchObject(
    taken,
  );
  await mei.call("note.update", { id, baseVersion: 1, title: "Deep sets" });
  await create("Sets");
  await expect(mei.call("revision.restore", { id, version: 1 })).rejects.toMatchObject(taken);

  await mei.call("note.delete", { id: graphs.id });
  await create(graphs.title);
  await expect(mei.call("note.restore", { id: graphs.id })).rejects.toMatchObject(taken);
});
