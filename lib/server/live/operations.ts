import { checkChanges } from "./changes";
import { previewText, showTyping, syncText } from "./texts";

export const liveOperations = {
  "change.check": checkChanges,
  "text.preview": previewText,
  "text.save": showTyping,
  "text.sync": syncText,
};
