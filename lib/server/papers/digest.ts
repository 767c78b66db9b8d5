// A list of talks as Markdown, for a report or a related-work section.
import { literal } from "@/lib/core/export/note-file";
import { detailsOf } from "@/lib/core/papers/details";
import { citationKeys, joinKeywords, pandocCitation } from "@/lib/core/papers/keys";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { Paper, Prisma } from "@/lib/platform/db/types";
import type { ReadContext } from "@/lib/platform/operation";
import { labAddress } from "@/lib/platform/scope";
import { named } from "../access/people";
import { holder } from "../notes/margin-questions";
import { standing } from "./view";

/** `papers` are in the order of their bibliography, so that the keys agree with it. */
export async function writeDigest(context: ReadContext, papers: Paper[], listed?: Prisma.NoteWhereInput) {
  const onPapers = { papers: { some: { paperId: { in: papers.map(({ id }) => id) } } } };
  const withoutPaper = listed
    ? [{ AND: [listed, { papers: { none: {} }, kind: { not: "topic" as const }, title: { not: null } }] }]
    : [];
  const notes = await context.db.note.findMany({
    where: { AND: [standing, { NOT: holder }, { OR: [onPapers, ...withoutPaper] }] },
    select: {
      id: true,
      title: true,
      session: { select: { date: true } },
      papers: { select: { paperId: true } },
      presenters: { select: { person: named }, orderBy: { position: "asc" } },
      takeaways: { where: { assigneeId: null }, select: { body: true }, orderBy: { serial: "asc" } },
    },
    orderBy: [{ session: { date: "asc" } }, { id: "asc" }],
  });

  const heading = (title: string | null) => `## ${literal(showMath(title) ?? "")}`;
  const reading = ({ id, session, presenters, takeaways }: (typeof notes)[number]) => [
    [
      session?.date,
      literal(presenters.map(({ person }) => person.name).join(", ")),
      `<${labAddress(context)}${paths.note(id)}>`,
    ]
      .filter(Boolean)
      .join(" · "),
    takeaways.map(({ body }) => `- ${body.replaceAll("\n", "\n  ")}`).join("\n"),
  ];
  const readings = new Map<string, string[]>(papers.map(({ id }) => [id, []]));
  for (const note of notes)
    for (const { paperId } of note.papers) readings.get(paperId)?.push(...reading(note));

  const keyOf = citationKeys(papers);
  const blocks = [
    ...papers.flatMap((paper) => [
      `${heading(paper.title)} ${pandocCitation(keyOf({ ...detailsOf(paper), title: paper.title }))}`,
      literal([paper.authors.join(", "), paper.venue, paper.year].filter(Boolean).join(" · ")),
      paper.keywords.length > 0 && `*${literal(joinKeywords(paper.keywords))}*`,
      ...(readings.get(paper.id) ?? []),
    ]),
    ...notes.flatMap((note) => (note.papers.length ? [] : [heading(note.title), ...reading(note)])),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
