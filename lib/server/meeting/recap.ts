import { visibleText } from "@/lib/core/markdown/visible-text";
import type { Shortened } from "@/lib/core/notices/notice";
import { paths } from "@/lib/core/paths";
import { showMath, withPlainMath } from "@/lib/core/plain-math";
import { whenOf } from "@/lib/core/schedule/when";
import { excerpt } from "@/lib/core/text";
import type { Context } from "@/lib/platform/operation";
import { announce } from "../notices/notify";
import { readAgenda } from "./agenda";

/** Each list gets a third of a chat message, so that a long one never pushes the next out. */
const LIST_BYTES = 400;
const LINE_LENGTH = 90;

const lineOf = ({ bodyHtml }: { bodyHtml: string }) => withPlainMath(visibleText(bodyHtml));

function shortened(texts: string[]): Shortened {
  let bytes = 0;
  const lines = texts
    .map((text) => excerpt(text, LINE_LENGTH))
    .filter((line) => (bytes += Buffer.byteLength(`• ${line}\n`)) <= LIST_BYTES);
  return { lines, more: texts.length - lines.length };
}

export async function sendRecap(context: Context, sessionId: string) {
  const { session, talks, earlierTasks } = await readAgenda(context, sessionId);
  const takeaways = talks.flatMap((talk) => talk.takeaways);
  const tasks = [...takeaways, ...earlierTasks].flatMap(({ assignee, doneAt, bodyHtml }) =>
    assignee && !doneAt ? `${assignee.name}: ${lineOf({ bodyHtml })}` : [],
  );
  const open = talks.flatMap((talk) => talk.questions).filter(({ answer }) => answer === null);
  const title = session.title ?? talks.flatMap((talk) => showMath(talk.title) ?? []).join(" · ");
  await announce(context, {
    kind: "recap",
    path: paths.session(sessionId),
    quotes: [...talks, ...takeaways, ...earlierTasks, ...open].map(({ id }) => id),
    values: {
      when: whenOf(session),
      title: excerpt(title, LINE_LENGTH) || null,
      takeaways: shortened(takeaways.filter(({ assignee }) => !assignee).map(lineOf)),
      tasks: shortened(tasks),
      open: shortened(open.map(lineOf)),
    },
  });
}
