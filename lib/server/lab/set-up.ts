import { createHmac } from "node:crypto";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { RENDERER_VERSION } from "@/lib/core/markdown/rendered";
import { parseInput } from "@/lib/core/parse-input";
import { hashPassword, resetPassword } from "../access/passwords";
import { hashSecret } from "@/lib/platform/ids";
import { openOperation } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { record } from "../audit/entries";

/** The secret in the set-up link, or null once the lab has been claimed. Every process derives the same one. */
export async function setUpToken({ db, secret }: Runtime) {
  if (await db.lab.count()) return null;
  return createHmac("sha256", secret).update("set-up").digest("base64url");
}

export async function isSetUpToken(runtime: Runtime, token: string) {
  const expected = await setUpToken(runtime);
  return expected !== null && hashSecret(expected) === hashSecret(token);
}

const organiser = { name: field.name, email: field.email, password: field.password };

export const setUpLab = openOperation({
  summary: "Create the lab and its first organiser, with the token in the link that the first start prints.",
  input: z.object({
    token: z.string().max(100),
    labName: field.name,
    timeZone: field.timeZone,
    language: field.language.default("en"),
    url: field.origin.optional(),
    ...organiser,
  }),
  async run(runtime, { token, labName, timeZone, language, url, name, email, password }) {
    const refusal = new AppError("forbidden", "access.setUpLinkInvalid");
    if (!(await isSetUpToken(runtime, token))) throw refusal;
    const passwordHash = await hashPassword(password);
    await runtime.db.$transaction(async (db) => {
      const lab = { name: labName, timeZone, language, url, rendererVersion: RENDERER_VERSION };
      const { count } = await db.lab.createMany({ data: lab, skipDuplicates: true });
      if (!count) throw refusal;
      await db.person.create({
        data: { name, email, passwordHash, role: "organiser", joinedAt: runtime.now() },
      });
    });
    return { email };
  },
});

/** For whoever has a shell on the server: creates an organiser, or gives one their access back. */
export async function appointOrganiser(runtime: Runtime, input: Record<keyof typeof organiser, string>) {
  const { name, email, password } = parseInput(z.object(organiser), input);
  const token = await setUpToken(runtime);
  if (token) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    await setUpLab(runtime, { token, labName: "Paperclub", timeZone, name, email, password });
    return;
  }
  const passwordHash = await hashPassword(password);
  await write(runtime, async (scope) => {
    const access = { name, role: "organiser", leftAt: null } as const;
    const person = await scope.db.person.upsert({
      where: { email },
      create: { email, ...access },
      update: access,
    });
    await resetPassword(scope, person.id, passwordHash);
    await record(scope, "roleChanged", `${name} → organiser`);
  });
}
