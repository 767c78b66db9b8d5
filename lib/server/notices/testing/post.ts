import { test as base } from "../../testing/lab";
import { deliverMail, deliverPosts } from "../../delivery/deliver";
import { giveReminders } from "../../reminders/remind";
import { startChatServer, startMailServer } from "./servers";

export const test = base.extend({
  smtp: async ({ runtime }, use) => {
    const smtp = await startMailServer();
    runtime.settings.PAPERCLUB_SMTP_URL = smtp.url;
    await use(smtp);
    await smtp.close();
  },
  chat: async ({}, use) => {
    const chat = await startChatServer();
    await use(chat);
    await chat.close();
  },
  /** Sets the clock and runs the timers, as two processes at once. Returns the mail that went, as "mei: Subject". */
  at: async ({ runtime, smtp }, use) =>
    use(async (time) => {
      runtime.setTime(`2025-${time}:00Z`);
      const processes = [runtime, { ...runtime, state: new Map() }];
      await Promise.all(processes.map(giveReminders));
      for (let round = 0; round < 4; round++)
        await Promise.all(processes.flatMap((each) => [deliverMail(each), deliverPosts(each)]));
      smtp.latest = smtp.mails.splice(0);
      return smtp.latest
        .map(({ recipients, subject }) => `${recipients.join().split("@")[0]}: ${subject}`)
        .sort();
    }),
});
