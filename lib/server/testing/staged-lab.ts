import { callerOf } from "../access/caller";
import { startLogin } from "../access/logins";
import { attachFile } from "../files/attachments";
import { uploadLog } from "../imports/uploads";
import { startChatServer, startMailServer } from "../notices/testing/servers";
import { operations } from "../operations";
import { uploadPdf } from "../reader/versions";
import { test as base } from "./lab";
import { setStage } from "./stage";

function clientIn(runtime, { id, email }) {
  const { db } = runtime;
  const caller = async () =>
    callerOf(runtime, await db.lab.findFirstOrThrow(), await db.person.findUnique({ where: { id } }));
  /** Calls operations as the person is now, without asking the database each time. */
  async function session() {
    const now = await caller();
    return (name, input) => operations[name](operations[name].role === "anyone" ? runtime : now, input);
  }
  return {
    id,
    email,
    session,
    call: async (name, input = {}) => (await session())(name, input),
    attach: async (noteId, name, text) =>
      attachFile(await caller(), { noteId, name, content: [Buffer.from(text)] }),
    uploadPdf: async (paperId, bytes) =>
      uploadPdf(await caller(), { paperId, name: "paper.pdf", content: [bytes] }),
    upload: async (text) => uploadLog(await caller(), { content: [Buffer.from(text)] }),
    signIn: () => startLogin(runtime, id, ""),
  };
}

/** Adds `stage`, in this process. Its mail and chat go to servers on loopback. */
export const test = base.extend({
  stage: async ({ lab: { runtime, olivia } }, use) => {
    const mail = await startMailServer();
    const chat = await startChatServer();
    Object.assign(runtime.settings, {
      PAPERCLUB_SMTP_URL: mail.url,
      PAPERCLUB_MAIL_FROM: "lab@stage.example",
    });
    const connect = (person) => clientIn(runtime, person);
    await use(await setStage({ organiser: connect(olivia), connect, chatUrl: chat.urlFor("slack") }));
    await Promise.all([mail.close(), chat.close()]);
  },
});
