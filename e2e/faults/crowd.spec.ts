import { withRuntime } from "../../lib/cli/command";
import { hashSecret, newId } from "../../lib/platform/ids";
import { DATABASES, expect, test } from "../support/hosting";
import { apiClient } from "../support/product";
import { report } from "./writers";

const MEMBERS = Array.from({ length: 200 }, (_, index) => `Member ${index}`);

/** Straight into the database, because 200 people would take a while to sign in. */
const addMembers = ({ data, env = {} }) =>
  withRuntime(
    { data },
    async ({ db }) => {
      for (const name of MEMBERS) {
        const apiTokens = { create: { name, tokenHash: hashSecret(tokenOf(name)) } };
        await db.person.create({ data: { name, joinedAt: new Date(), apiTokens } });
      }
    },
    env,
  );

const tokenOf = (name) => name.replace(" ", "-");
const paragraphs = (texts) => texts.join("\n\n");
const bodies = (remarks) => remarks.map(({ body }) => body).sort();

for (const database of DATABASES) {
  test(`200 members post and edit at once: ${database}`, async ({ install, start }) => {
    test.slow();
    const lab = await install(database);
    await addMembers(lab);
    const { url } = await start(lab);
    const api = apiClient(url, lab.token);

    const headings = MEMBERS.map((name) => `${name}:`);
    const shared = await api("note.create", { title: "Everyone's line", summary: paragraphs(headings) });
    const talk = await api("note.create", { title: "A popular talk" });
    const { id: questionId } = await api("question.ask", { noteId: talk.id, body: "Thoughts?" });

    const startedAt = Date.now();
    await Promise.all(
      MEMBERS.flatMap((name, index) => {
        const call = apiClient(url, tokenOf(name));
        const question = { id: newId(), noteId: talk.id, body: name };
        const summary = paragraphs(headings.with(index, `${name}: done`));
        return [
          call("note.update", { id: shared.id, baseVersion: shared.version, summary }),
          call("comment.add", { questionId, body: name }),
          // A double click.
          call("question.ask", question),
          call("question.ask", question),
        ];
      }),
    );

    expect(await api("note.get", { id: shared.id })).toMatchObject({
      summary: paragraphs(MEMBERS.map((name) => `${name}: done`)),
      version: shared.version + MEMBERS.length,
    });
    const { questions } = await api("note.get", { id: talk.id });
    expect(bodies(questions)).toEqual([...MEMBERS, "Thoughts?"].sort());
    expect(bodies(questions.find(({ id }) => id === questionId).comments)).toEqual(MEMBERS.toSorted());
    report({ requests: MEMBERS.length * 4, seconds: (Date.now() - startedAt) / 1000 });
  });
}
