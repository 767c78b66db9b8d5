import { test as base } from "../../papers/testing/catalogues";
import { uploadPdf } from "../versions";
import { pdfOf, TIDES } from "./pdfs";

export const upload = async (person, paperId, bytes) =>
  uploadPdf(await person.caller(), { paperId, name: "tides.pdf", content: [bytes] });
export const addPaper = async (person, text) => (await person.call("paper.add", { text })).items[0].id;

export const test = base.extend({
  paper: async ({ lab: { mei } }, use) => {
    const paperId = await addPaper(mei, "Tides in a Teacup");
    const { id: fileId } = await upload(mei, paperId, await pdfOf(TIDES));
    const pagesOfMarks = async (person) =>
      (await person.call("mark.list", { paperId })).items.map(({ page }) => page);
    await use({ paperId, fileId, pagesOfMarks });
  },
});

export const BOX = { page: 1, x: 0.05, y: 0.11, width: 0.9, height: 0.07 };
