// A list of talks as Markdown, for a report or a related-work section.
import { literal } from "@/lib/core/export/note-file";
import { detailsOf } from "@/lib/core/papers/details";
import { citationKeys, joinKeywords, pandocCitation } from "@/lib/core/papers/keys";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { Paper, Prisma } from "@/lib/platform/db/types";
import type { ReadContext } from "@/lib/platform/operation";
import { labAddress } from "@/lib/platform/scope";
import { holder } from "../notes/margin-questions";
import { presenters } from "../notes/view";
import { standing } from "./view";

/** `papers` are in the order of their bibliography, so that the keys agree with it. */
export async function writeDigest(context: ReadContext, papers: Paper[], listed?: Prisma.NoteWhereInput) {
  const paperId = { in: papers.map(({ id }) => id) };
  // A list of talks leaves out a paper's other readings, unless the paper is in the list with none of them.
  const wanted: Prisma.NoteWhereInput[] = listed
    ? [
        { AND: [listed, { kind: { not: "topic" }, title: { not: null } }] },
        { papers: { some: { paperId, paper: { notes: { none: { note: listed } } } } } },
      ]
    : [{ papers: { some: { paperId } } }];
  const notes = await context.db.note.findMany({
    where: { AND: [standing, { NOT: holder }, { OR: wanted }] },
    select: {
      id: true,
      title: true,
      session: { select: { date: true } },
      papers: { select: { paperId: true } },
      presenters,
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
