import pLimit from "p-limit";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { query } from "@/lib/platform/operation";
import { processState } from "@/lib/platform/runtime";

/** Previews take turns, which leaves a thread free for what is being saved. */
const previews = processState("previews", () => ({ inTurn: pLimit(1), newestOf: new Map<string, object>() }));

export const previewMarkdown = query({
  summary: "Render Markdown as pages show it.",
  role: "member",
  input: z.object({ text: field.summary }),
  async run({ runtime, actor: { loginId } }, input) {
    const { inTurn, newestOf } = previews(runtime);
    // An editor shows only its newest preview. A script may want every one that it asks for.
    if (loginId) newestOf.set(loginId, input);
    return inTurn(async () => {
      if (loginId && newestOf.get(loginId) !== input) throw new AppError("conflict", "notes.previewOutdated");
      if (loginId) newestOf.delete(loginId);
      return { html: (await runtime.render(input.text, "preview")).html };
    });
  },
  shows: [],
});
