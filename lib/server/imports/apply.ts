import { z } from "zod";
import { translatorFor } from "@/lib/core/translate";
import { query, task } from "@/lib/platform/operation";
import { processState } from "@/lib/platform/runtime";
import { runImport } from "./run";
import { importRequest, uploadedSources } from "./uploads";

/** By the id of the person who is importing. */
const progress = processState("imports.progress", () => new Map<string, number>());

export const applyImport = task({
  summary: "Import uploaded files, all or nothing. Nobody is notified. `id` is null if nothing was new.",
  role: "organiser",
  input: importRequest,
  async run(context, { files, ...choices }) {
    const { runtime, actor } = context;
    const sources = await uploadedSources(runtime, files);
    try {
      const {
        warnings,
        files: reports,
        faults,
        ...result
      } = await runImport(context, sources, choices, (share) => progress(runtime).set(actor.id, share));
      const t = translatorFor(actor.language);
      return { ...result, unread: faults.map(({ key, values }) => t(key, values)) };
    } finally {
      progress(runtime).delete(actor.id);
    }
  },
});

export const importProgress = query({
  summary: "The share of your running import that is ready to be saved, from 0 to 1.",
  role: "organiser",
  input: z.object({}),
  run: async ({ runtime, actor }) => ({ share: progress(runtime).get(actor.id) ?? 0 }),
  shows: ["everything"],
});
