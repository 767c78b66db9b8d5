import type { Caller } from "@/lib/platform/operation";
import { answerQuestion } from "@/lib/server/discussion/answer";
import { addComment } from "@/lib/server/discussion/post";
import { secondQuestion } from "@/lib/server/discussion/questions";
import { createNote } from "@/lib/server/papers/new-note";
import { addHighlight } from "@/lib/server/reader/marks";
import { askAtMark } from "@/lib/server/reader/threads";
import { uploadPdf } from "@/lib/server/reader/versions";
import { sendToWriteUp } from "@/lib/server/reader/write-up";
import { FIGURE_BOX, setPaper } from "./paper-pdf";
import { AUTHOR, TITLE } from "./paper-text";

const SUMMARY = String.raw`One page this week. Please leave your questions in its margin before Thursday.

A score $q \cdot k$ has variance $d$ at initialisation, so attention uses

$$\mathrm{softmax}\!\left(\frac{QK^\top}{\sqrt{d}}\right)V.$$`;

/** The next talk: the demo's own paper, which the lab is in the middle of reading. */
export async function addTalkBeingRead(member: (index: number) => Caller, sessionId: string) {
  const presenter = member(4);
  const paper = `@misc{paperclub-attention, author={{${AUTHOR}}}, title={{${TITLE}}}}`;
  const talk = await createNote(presenter, {
    sessionId,
    paper,
    summary: SUMMARY,
    presenterIds: [presenter.actor.id],
  });
  const paperId = talk.paper?.id ?? "";
  await uploadPdf(presenter, { paperId, name: "attention-scale.pdf", content: [await setPaper()] });
  await sendToWriteUp(presenter, { paperId, noteId: talk.id, rects: [FIGURE_BOX] });

  const ratio = await askAtMark(member(1), {
    paperId,
    quote: "Doubling every score squares the ratio of any two weights.",
    body: "所以 $\\sqrt{d}$ 其实就是温度系数？",
  });
  await answerQuestion(presenter, { id: ratio.id, body: "Yes: a fixed temperature $T = \\sqrt{d}$." });

  const variance = await askAtMark(member(2), {
    paperId,
    quote: "the components of a query and a key are independent, with mean zero and variance one",
    body: "Is this true for a token and itself? Both $q$ and $k$ come from the same $x$.",
    anonymous: true,
  });
  for (const index of [0, 1, 3]) await secondQuestion(member(index), { id: variance.id });

  const figure = await askAtMark(member(3), {
    paperId,
    rects: [FIGURE_BOX],
    body: "Why does the scaled curve stay below 4 bits?",
  });
  await addComment(member(5), {
    questionId: figure.id,
    body: "The scores still have variance 1, so the weights are never uniform.",
  });
  await askAtMark(member(2), {
    paperId,
    quote: "The division sets where training starts and not where it ends.",
    body: "この一文がいちばん大事だと思います。",
    isComment: true,
  });
  await addHighlight(member(0), {
    paperId,
    quote: "Almost no gradient reaches the queries and keys",
    note: "Work out the Jacobian.",
  });
}
