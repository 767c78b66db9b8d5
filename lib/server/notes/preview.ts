import { z } from "zod";
import * as field from "@/lib/core/fields";
import { query } from "@/lib/platform/operation";
import { previewsInTurn } from "../texts/preview";

export const previewMarkdown = query({
  summary: "Render Markdown as pages show it.",
  role: "member",
  input: z.object({ text: field.summary }),
  run: ({ runtime }, { text }) =>
    previewsInTurn(runtime)(async () => ({ html: (await runtime.render(text, "preview")).html })),
  shows: [],
});
