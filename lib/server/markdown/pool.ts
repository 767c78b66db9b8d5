import { LIMITS } from "@/lib/core/limits";
import type { Render, Rendered } from "@/lib/core/markdown/rendered";
import { startThreads } from "@/lib/platform/threads/pool";

/** Too short to be slow, and with no math or code block. It need not wait for a thread to start. */
const isPlainRemark = (source: string) => source.length <= 1000 && !/[$\\]|```|~~~|language-/.test(source);

export function startRenderer() {
  const { run, close } = startThreads<[string, string], Rendered>({
    bundle: "markdown-worker.js",
    maxThreads: 2,
    seconds: LIMITS.renderSeconds,
    tooCostly: "errors.markdownTooSlow",
  });

  const render: Render = async (source, scope) => {
    if (!source) return { html: "", links: [], mentions: [] };
    if (!isPlainRemark(source)) return run([source, scope]);
    return (await import("@/lib/core/markdown/render")).renderMarkdown(source, scope);
  };

  return { render, close };
}
