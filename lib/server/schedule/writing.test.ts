import { expect } from "vitest";
import { test } from "../testing/lab";

test.for(["slidesUrl", "recordingUrl"])(
  "a %s leaves with its presenter, and whoever takes over keeps the paper and its topics",
  async (link, { lab: { olivia, mei, minho } }) => {
    const { id: sessionId } = await olivia.call("session.create", { date: "2025-03-20" });
    const { id } = await olivia.call("note.create", { sessionId, paper: "Herons", presenterIds: [mei.id] });
    await mei.call("note.linkMedia", { id, [link]: "https://example.org/mine" });
    await mei.call("topic.tag", { noteId: id, title: "Birds" });
    const taken = await olivia.call("note.assign", { id, presenterIds: [minho.id] });

    const shared = { paper: { title: "Herons" }, topics: [{ title: "Birds" }] };
    expect(await mei.call("note.get", { id: taken.id })).toMatchObject({ ...shared, [link]: null });
    expect(await mei.call("note.get", { id })).toMatchObject({
      ...shared,
      [link]: "https://example.org/mine",
      presenters: [{ name: "Mei" }],
    });
  },
);
