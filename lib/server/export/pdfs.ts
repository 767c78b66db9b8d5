import { setImmediate } from "node:timers/promises";
import { literal } from "@/lib/core/export/note-file";
import type { Translate } from "@/lib/core/translate";
import type { Actor } from "@/lib/platform/operation";
import type { ReadScope } from "@/lib/platform/scope";
import { annotationsFor } from "../reader/marked-pdf";
import type { ZipEntry } from "./zip";

/** For each paper with a PDF, a page of the marks that the exporter may see. Returns a list of links to them. */
export async function* marginsOf(
  scope: ReadScope,
  actor: Actor,
  t: Translate,
): AsyncGenerator<ZipEntry, string[]> {
  const files = await scope.db.paperFile.findMany({
    select: { id: true, name: true, paperId: true, paper: { select: { title: true } } },
    distinct: "paperId",
    orderBy: { serial: "desc" },
  });
  const links = [];
  for (const file of files) {
    const blocks = (await annotationsFor(scope, actor, file)).map(
      ({ quote, rects: [first], isPrivate, replies, ...opening }) =>
        [
          `## ${first ? t("reader.page", { page: first.page }) : t("reader.notPlaced")}`,
          `> ${quote ? literal(quote) : t("reader.box")}`,
          ...[opening, ...replies].map(
            ({ author, text }) =>
              `**${literal(author)}**${isPrivate ? ` (${t("reader.highlight")})` : ""}\n\n${text}`,
          ),
        ].join("\n\n"),
    );
    const name = `pdfs/${file.id}.md`;
    const heading = `# ${literal(file.paper.title)}\n\n[${literal(file.name)}](<${file.id}/${encodeURIComponent(file.name)}>)`;
    yield { name, content: `${[heading, ...blocks].join("\n\n")}\n` };
    links.push(`- [${literal(file.paper.title)}](${name})`);
    await setImmediate();
  }
  return links;
}
