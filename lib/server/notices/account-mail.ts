import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { MAIL_GROUPS, type Notice } from "@/lib/core/notices/notice";
import { describeFailure, testOutcome } from "@/lib/core/notices/wording";
import { countAttempt } from "@/lib/platform/throttle";
import type { Person } from "@/lib/platform/db/types";
import { command, openOperation, query, task, type ReadContext } from "@/lib/platform/operation";
import { sendMail } from "./mail";
import { canMail } from "./notify";

/** Someone is waiting at a page, so this gives the server far less time than the queue does. */
const mailNow = (context: ReadContext, person: Person, notice: Notice) =>
  sendMail(context, person, notice, { signal: AbortSignal.timeout(40_000) });

/** Mails an invitation or reset link at once, so that it is stored nowhere. Says whether it went, or why not. */
export async function mailLink(context: ReadContext, person: Person, url: string) {
  if (!canMail(context) || !person.email) return { mailed: false, mailFailure: null };
  const values = { who: context.actor.name, lab: context.lab.name };
  const kind = person.joinedAt ? "passwordReset" : "invitation";
  const failure = await mailNow(context, person, { kind, values, path: new URL(url).pathname });
  return { mailed: !failure, mailFailure: failure && describeFailure(failure, context.actor.language) };
}

export const forgotPassword = openOperation({
  summary: "Mail a reset link to this address, if it is a member's. The answer is the same either way.",
  input: z.object({ email: field.email }),
  async run(runtime, { email }) {
    const { db } = runtime;
    if (!canMail({ runtime })) throw new AppError("conflict", "notices.noMailForReset");
    await countAttempt(runtime, [["allResetMail"], ["resetMail", email]]);
    const lab = await db.lab.findFirst();
    const person = await db.person.findUnique({ where: { email, leftAt: null, joinedAt: { not: null } } });
    if (lab && person) {
      const notice: Notice = { kind: "passwordReset", values: { lab: lab.name }, path: "/login" };
      const mail = { personId: person.id, topic: "passwordReset" };
      const isQueued = await db.delivery.count({ where: { ...mail, state: "waiting" } });
      if (!isQueued) await db.delivery.create({ data: { ...mail, notice, dueAt: runtime.now() } });
    }
    return {};
  },
});

export const getMailChoices = query({
  summary: "Get which groups of notices you want by mail, and whether the lab can send mail.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { mutedMail, email } = await context.db.person.findUniqueOrThrow({
      where: { id: context.actor.id },
    });
    return {
      wanted: MAIL_GROUPS.filter((group) => !mutedMail.includes(group)),
      email,
      canMail: canMail(context),
    };
  },
  shows: (_, actor) => [`person:${actor.id}`],
});

export const chooseMail = command({
  summary: "Choose which groups of notices you want by mail. Your inbox gets them all.",
  role: "guest",
  input: z.object({ wanted: z.array(z.enum(MAIL_GROUPS)).max(50) }),
  async run({ db, actor }, { wanted }) {
    const mutedMail = MAIL_GROUPS.filter((group) => !wanted.includes(group));
    await db.person.update({ where: { id: actor.id }, data: { mutedMail } });
    return {};
  },
});

export const testMail = task({
  summary: "Send yourself a test mail now. `failure` is null if the mail server took it.",
  role: "organiser",
  input: z.object({}),
  async run(context) {
    const person = await context.db.person.findUniqueOrThrow({ where: { id: context.actor.id } });
    const values = { lab: context.lab.name };
    const failure = await mailNow(context, person, { kind: "test", values, path: "/schedule" });
    return testOutcome(failure, context.actor.language);
  },
});
