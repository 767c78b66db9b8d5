import { applyImport, importProgress } from "./apply";
import { listImports } from "./history";
import { previewImport } from "./preview";
import { undoImport } from "./undo";

export const importOperations = {
  "import.apply": applyImport,
  "import.list": listImports,
  "import.preview": previewImport,
  "import.progress": importProgress,
  "import.undo": undoImport,
};
