import { renderMarkdown } from "@/lib/core/markdown/render";
import { replying } from "@/lib/platform/threads/reply";

export default replying(([source, scope]: [string, string]) => renderMarkdown(source, scope));
