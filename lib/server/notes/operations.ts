import { getRevision, listRevisions, restoreRevision } from "./history";
import { listBacklinks } from "./links";
import { linkMedia } from "./media";
import { getNote, getSurroundings, getTemplate } from "./read";
import { previewMarkdown } from "./preview";
import { tickTask } from "./tick";
import { updateNote } from "./update";

export const noteOperations = {
  "markdown.preview": previewMarkdown,
  "note.backlinks": listBacklinks,
  "note.get": getNote,
  "note.linkMedia": linkMedia,
  "note.surroundings": getSurroundings,
  "note.template": getTemplate,
  "note.tick": tickTask,
  "note.update": updateNote,
  "revision.get": getRevision,
  "revision.list": listRevisions,
  "revision.restore": restoreRevision,
};
