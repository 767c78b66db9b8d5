// How soon a comment shows, with a room full of pages open. One is a browser, and the rest subscribe as it does.
import { setTimeout as sleep } from "node:timers/promises";
import { cookieOf, openChannel } from "../support/live";
import { addTalk, visit } from "../support/pages";
import { median, withLab } from "./scenario";

const COMMENTS = 15;

export const openPages = () =>
  withLab(async (lab) => {
    const [talk, other] = [await addTalk(lab), await addTalk(lab, {}, "2024-01-10")];
    const ask = (noteId) => lab.api("question.ask", { noteId, body: "Why does the loss rise again?" });
    const elsewhere = await ask(other.id);
    let question;
    for (let count = 0; count < 20; count++) {
      if (count % 4)
        await lab.api("comment.add", {
          questionId: question.id,
          body: "The schedule restarts there. ".repeat(5),
        });
      else question = await ask(talk.id);
    }
    const cookie = await cookieOf((await lab.open()).context());
    const page = await lab.open();
    await visit(page, talk.session.url);

    const rows = [];
    const tabs = [];
    let arrivals = [];
    for (const size of [40, 150]) {
      while (tabs.length < size - 1) {
        const tab = await openChannel(lab.url, cookie);
        const follow = (operation, input) =>
          tab.subscribe({ type: "follow", operation, input }, () => arrivals.push(Date.now()));
        follow("discussion.get", { noteId: talk.id });
        follow("inbox.unread", {});
        follow("profile.get", {});
        tabs.push(tab);
      }
      const [shown, last] = [[], []];
      for (let count = 0; count < COMMENTS; count++) {
        await sleep(400);
        const body = `Comment ${size}-${count}.`;
        await page.evaluate((body) => {
          window.shownAt = new Promise((resolve) => {
            const look = () =>
              document.body.textContent.includes(body) ? resolve(Date.now()) : requestAnimationFrame(look);
            look();
          });
        }, body);
        arrivals = [];
        const start = Date.now();
        await lab.api("comment.add", { questionId: question.id, body });
        shown.push((await page.evaluate(() => window.shownAt)) - start);
        while (arrivals.length < tabs.length) await sleep(5);
        last.push(Math.max(...arrivals) - start);
      }
      arrivals = [];
      await lab.api("comment.add", { questionId: elsewhere.id, body: "Elsewhere" });
      await sleep(400);
      rows.push(
        [`A comment with ${size} pages open: shown in a browser`, median(shown), "ms"],
        [`A comment with ${size} pages open: until the last has it`, median(last), "ms"],
        [`A comment elsewhere: messages to those ${size} pages`, arrivals.length, ""],
      );
    }
    for (const { socket } of tabs) socket.close();
    return rows;
  });
