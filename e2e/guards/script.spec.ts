import { placesIn } from "../../lib/server/testing/bad-inputs";
import { WRITES } from "../../lib/server/testing/examples";
import { expect, test } from "../support/fixtures";
import { pageVariants, ROUTES } from "../support/routes";
import { stageOver } from "../support/staged";

/** Short enough for a name. It tries to end an attribute, a script and a title, and to be a Markdown link. */
const MARKUP = `"'></script></title><img src=x onerror=ran()><b data-planted>[a](javascript:ran())`;
const SCRIPT_ADDRESS = "javascript:ran()//https://example.org/";

/** Text in these would lock the stage's people out, or is never shown. */
const LEFT_ALONE = /^(password|link|lab\.setUp|import\.(?!apply))/;
const NOT_TEXT = /^id$|Ids?$|^(replaces|fingerprint|previous|timeZone|time|email)$/;

/** Puts script in each text field of each operation that takes it, and returns how many did. */
async function plantScript(stage, paths) {
  let taken = 0;
  for (const [name, example] of Object.entries(WRITES).filter(([name]) => !LEFT_ALONE.test(name))) {
    const { call } = stage.people[example.role] ?? stage.people.guest;
    const { schema: whole } = paths[`/api/v1/${name}`].post.requestBody.content["application/json"];
    const fields = [...placesIn(whole)].filter(
      ({ path, schema }) =>
        schema.type === "string" &&
        !schema.enum &&
        schema.format !== "date" &&
        !path.some((key) => NOT_TEXT.test(key)),
    );
    for (const { schema, put } of fields) {
      const input = put(await example.input(stage), schema.format === "uri" ? SCRIPT_ADDRESS : MARKUP);
      taken += await call(name, input).then(
        () => 1,
        (error) => (expect(error.status, error.message).toBeLessThan(500), 0),
      );
    }
  }
  return taken;
}

test("script in every field stays text on every page", async ({ lab }) => {
  const stage = await stageOver(lab.url, lab.token);
  const { founder, people, talk } = stage;
  const reply = await fetch(`${lab.url}/api/v1/openapi.json`, {
    headers: { authorization: `Bearer ${lab.token}` },
  });
  expect(await plantScript(stage, (await reply.json()).paths)).toBeGreaterThan(50);

  await people.member.call("profile.update", { name: MARKUP });
  await founder.call("session.update", {
    id: stage.term.sessions[0].id,
    title: MARKUP,
    place: SCRIPT_ADDRESS,
  });
  await founder.call("paper.attach", {
    noteId: talk.id,
    paper: `@misc{a, title={${MARKUP}}, url={${SCRIPT_ADDRESS}}}`,
  });
  await founder.call("reading.add", {
    topicId: stage.topic.id,
    text: `[a](${SCRIPT_ADDRESS})\nhttps://example.org/a`,
  });
  const log = `date,presenter,title,url\n${stage.day(-2)},"${MARKUP.replaceAll('"', '""')}",A talk,${SCRIPT_ADDRESS}\n`;
  await founder.call("import.apply", { files: [{ name: "log.csv", ...(await founder.upload(log)) }] });
  const binned = await founder.call("note.create", { title: MARKUP });
  await founder.call("note.delete", { id: binned.id });
  await founder.attach(talk.id, MARKUP, MARKUP);

  const page = await lab.open();
  const addresses = Object.values(pageVariants(stage));
  for (const route of ROUTES.filter(({ isPage }) => isPage)) addresses.push(await route.addressOn(stage));
  let showing = 0;
  for (const address of addresses) {
    // A script that the policy had to block fails the test too, through the browser's fixture.
    const response = await page.goto(address);
    expect.soft(response.status(), address).toBe(200);
    expect
      .soft(response.headers()["content-security-policy"], address)
      .toMatch(/script-src 'nonce-[^']+' 'strict-dynamic';/);
    const planted = page.locator(
      "[data-planted], [onerror], [href^='javascript:' i], [src^='javascript:' i]",
    );
    expect.soft(await planted.count(), address).toBe(0);
    if ((await page.locator("main").textContent()).includes("onerror=ran()")) showing++;
  }
  expect(showing).toBeGreaterThan(25);
});
