// The work on text whose time can grow faster than its length. Each loads only when it is first wanted.
import { createHash } from "node:crypto";
import type { compareTexts } from "@/lib/core/diff";
import { blocksOf } from "@/lib/core/markdown/blocks";
import type { Render } from "@/lib/core/markdown/rendered";
import type { mergeTexts } from "@/lib/core/merge";

const render: Render = async (...texts) =>
  (await import("@/lib/core/markdown/render")).renderMarkdown(...texts);

export const TEXT_JOBS = {
  render,
  preview: async (text: string) =>
    blocksOf((await render(text, "preview")).html).map((html) => ({
      hash: createHash("sha256").update(html).digest("base64url").slice(0, 12),
      html,
    })),
  compare: async (...texts: Parameters<typeof compareTexts>) =>
    (await import("@/lib/core/diff")).compareTexts(...texts),
  merge: async (...texts: Parameters<typeof mergeTexts>) =>
    (await import("@/lib/core/merge")).mergeTexts(...texts),
};

export type TextJobs = typeof TEXT_JOBS;
