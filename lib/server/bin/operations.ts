import { emptyBin, eraseFromBin } from "./erase";
import { listBin } from "./list";
import { deleteNote, restoreNote } from "./notes";

export const binOperations = {
  "bin.empty": emptyBin,
  "bin.erase": eraseFromBin,
  "bin.list": listBin,
  "note.delete": deleteNote,
  "note.restore": restoreNote,
};
