import { deleteNote, restoreNote } from "./bin";
import { createNote } from "./create";
import { getRevision, listRevisions, restoreRevision } from "./history";
import { listBacklinks, listTitles } from "./links";
import { getNote, getTemplate } from "./read";
import { previewMarkdown } from "./preview";
import { updateNote } from "./update";

export const noteOperations = {
  "markdown.preview": previewMarkdown,
  "note.backlinks": listBacklinks,
  "note.create": createNote,
  "note.delete": deleteNote,
  "note.get": getNote,
  "note.restore": restoreNote,
  "note.template": getTemplate,
  "note.titles": listTitles,
  "note.update": updateNote,
  "revision.get": getRevision,
  "revision.list": listRevisions,
  "revision.restore": restoreRevision,
};
