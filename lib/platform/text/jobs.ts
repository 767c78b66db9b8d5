// The work on text whose time can grow faster than its length. Each loads only when it is first wanted.
import type { compareTexts } from "@/lib/core/diff";
import type { Render } from "@/lib/core/markdown/rendered";
import type { mergeTexts } from "@/lib/core/merge";

export const TEXT_JOBS = {
  render: async (...texts: Parameters<Render>) =>
    (await import("@/lib/core/markdown/render")).renderMarkdown(...texts),
  compare: async (...texts: Parameters<typeof compareTexts>) =>
    (await import("@/lib/core/diff")).compareTexts(...texts),
  merge: async (...texts: Parameters<typeof mergeTexts>) =>
    (await import("@/lib/core/merge")).mergeTexts(...texts),
};

export type TextJobs = typeof TEXT_JOBS;
