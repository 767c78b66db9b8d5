import { expect } from "vitest";
import { test } from "../testing/lab";
import { planTerm } from "./testing/term";

test.for([
  ["session", "intro"],
  ["series", "template"],
  ["lab", "welcome"],
])("a %s's %s is not saved over a text that its sender has not seen", async ([model, name], { lab }) => {
  const { seriesId, sessions } = await planTerm(lab);
  const where = { session: { id: sessions[0].id }, series: { id: seriesId }, lab: {} }[model];
  const save = (text, previous) => lab.olivia.call(`${model}.update`, { ...where, [name]: text, previous });
  const stored = async () => (await lab.db[model].findFirst({ where }))[name];

  await save("First\nline", "");
  await save("First\nline", "");
  for (const text of ["Second", ""])
    await expect(save(text, "")).rejects.toMatchObject({
      code: "conflict",
      particulars: { fields: { [name]: {} } },
    });
  await save(undefined, "");
  expect(await stored()).toBe("First\nline");
  await save("Both", "First\r\nline");
  expect(await stored()).toBe("Both");
  await save("From a script");
  expect(await stored()).toBe("From a script");
});
