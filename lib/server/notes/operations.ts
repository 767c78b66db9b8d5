import { getRevision, listRevisions, restoreRevision } from "./history";
import { listBacklinks } from "./links";
import { getNote, getTemplate } from "./read";
import { previewMarkdown } from "./preview";
import { updateNote } from "./update";

export const noteOperations = {
  "markdown.preview": previewMarkdown,
  "note.backlinks": listBacklinks,
  "note.get": getNote,
  "note.template": getTemplate,
  "note.update": updateNote,
  "revision.get": getRevision,
  "revision.list": listRevisions,
  "revision.restore": restoreRevision,
};
