import { expect } from "@playwright/test";
import { addTalk } from "./pages";
import { clientOver } from "./staged";

/** A talk whose paper has this PDF. */
export async function addTalkWithPdf(lab, bytes, talk = {}, date = undefined) {
  const note = await addTalk(lab, { title: undefined, paper: "Tides in a Teacup", ...talk }, date);
  const upload = (content) => clientOver(lab.url, lab.token).uploadPdf(note.paper.id, content);
  await upload(bytes);
  return { ...note, upload, paperId: note.paper.id, readUrl: `/papers/${note.paper.id}/read` };
}

export const pageOfPaper = (page, number = 1) => page.locator(`.page[data-page-number="${number}"]`);

export async function untilPainted(page, number = 1) {
  await expect(pageOfPaper(page, number).locator(".endOfContent")).toBeAttached();
  await expect(page.locator(".first-page")).toBeHidden();
}

/** Selects from the start of one run of words to the end of another, and returns where that is in the window. */
export const selectWords = (page, from, to = from) =>
  page.evaluate(
    ([from, to]) => {
      const nodes = [...document.querySelectorAll(".textLayer span")]
        .map((span) => span.firstChild)
        .filter((node) => node instanceof Text);
      const first = nodes.findIndex((node) => node.data.includes(from));
      const last = nodes.slice(first).find((node) => node.data.includes(to));
      getSelection().setBaseAndExtent(
        nodes[first],
        nodes[first].data.indexOf(from),
        last,
        last.data.indexOf(to) + to.length,
      );
      return getSelection().getRangeAt(0).getBoundingClientRect().toJSON();
    },
    [from, to],
  );

export const pickAction = (page, name) =>
  page.getByRole("group", { name: "With the selection" }).getByRole("button", { name }).click();

export const marksOn = (page) => page.locator(".mark-layer [data-mark]");

/** To within a line's thickness, since a mark and a selection stand differently on the baseline. */
export async function expectToCover(mark, { x, y, width, height }) {
  const box = await mark.boundingBox();
  const slack = Math.min(width, height) * 0.6;
  for (const [side, wanted] of Object.entries({ x, y, width, height }))
    expect(Math.abs(box[side] - wanted), side).toBeLessThan(slack);
}
