import { previewText, showTyping, syncText } from "./sync";

export const typingOperations = {
  "text.preview": previewText,
  "text.save": showTyping,
  "text.sync": syncText,
};
