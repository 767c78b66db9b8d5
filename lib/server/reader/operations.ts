import { listCited } from "./cited";
import { fetchPaper } from "./fetch";
import { addHighlight, editHighlight, listMarks, removeHighlight } from "./marks";
import { getHighlights, getMargin, getReader } from "./read";
import { askAtMark } from "./threads";
import { adoptAttachment, deleteVersion, restoreVersion } from "./versions";
import { sendToWriteUp } from "./write-up";

export const readerOperations = {
  "mark.add": addHighlight,
  "mark.ask": askAtMark,
  "mark.edit": editHighlight,
  "mark.list": listMarks,
  "mark.remove": removeHighlight,
  "mark.sendToWriteUp": sendToWriteUp,
  "pdf.adopt": adoptAttachment,
  "pdf.cited": listCited,
  "pdf.delete": deleteVersion,
  "pdf.fetch": fetchPaper,
  "pdf.restore": restoreVersion,
  "reader.get": getReader,
  "reader.highlights": getHighlights,
  "reader.threads": getMargin,
};
