import { z } from "zod";
import { EXAMPLES } from "../../lib/server/testing/examples";
import { expect } from "../support/fixtures";
import { apiClient } from "../support/product";
import { stageOver } from "../support/staged";
import { test } from "./fixtures";

/** The description lets results gain fields. This asks that today's have none that it leaves out. */
const exact = (schema) =>
  z.fromJSONSchema(
    JSON.parse(JSON.stringify(schema), (_, part) =>
      part?.type === "object" ? { additionalProperties: false, ...part } : part,
    ),
  );

test("every operation's result is as OpenAPI describes it", async ({ lab: { url, token } }) => {
  test.slow();
  const stage = await stageOver(url, token);
  const headers = { authorization: `Bearer ${stage.people.organiser.token}` };
  const { paths } = await (await fetch(`${url}/api/v1/openapi.json`, { headers })).json();
  const me = await stage.newClient("organiser");
  for (const [name, example] of Object.entries(EXAMPLES)) {
    const { schema } = paths[`/api/v1/${name}`].post.responses[200].content["application/json"];
    expect.soft(schema.properties ?? schema.anyOf, name).toBeDefined();
    // The lab is set up already, and sends no mail.
    if (["lab.setUp", "password.forgot"].includes(name)) continue;
    const result = await me.call(name, await example.input(stage, me));
    expect.soft(exact(schema).safeParse(result).error?.issues, name).toBeUndefined();
  }
});

test("a script is refused a field that is not known, and a page is not", async ({ site: { url, stage } }) => {
  const me = await stage.newClient("organiser");
  const script = apiClient(url, me.token);
  for (const name of Object.keys(EXAMPLES))
    await expect.soft(script(name, { mispelt: 1 }), name).rejects.toMatchObject({
      status: 400,
      error: { fields: { mispelt: expect.any(String) } },
    });
  await expect(apiClient(url, stage.people.guest.token)("lab.update", { mispelt: 1 })).rejects.toMatchObject({
    status: 403,
  });

  const page = apiClient(url, null, { cookie: await me.signIn(), "x-paperclub": "1" });
  const { id } = await page("takeaway.add", { noteId: stage.talk.id, body: "From an old tab.", mispelt: 1 });
  const { takeaways } = await stage.colleague.call("note.get", { id: stage.talk.id });
  expect(takeaways.at(-1)).toMatchObject({ id, body: "From an old tab." });
});
