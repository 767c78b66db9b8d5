// A session kept as an issue: its title holds the date, and each comment that names a paper is a talk.
import { z } from "zod";
import type { Reading } from "../draft";
import type { Unit } from "../entries/parts";
import { hasLink, mask, plain } from "../words/inline";
import { labelsIn } from "../words/labels";
import { wordCount } from "../words/phrases";
import { findDate, withoutDate } from "../words/written-date";
import { isHeading, RANK, readLines, sourceOf, type Line } from "./lines";
import { namedValue } from "./table";

const post = z.object({ author: z.object({ login: z.string() }).nullish(), body: z.string().nullable() });
const issue = post.extend({
  number: z.coerce.number().int().positive().catch(1),
  title: z.string(),
  createdAt: z.string().optional(),
  comments: z.array(post).catch([]),
});
type Issue = z.output<typeof issue>;

/** `gh issue list` stops at this many comments without a word, where `gh issue view` fetches all. */
const COMMENTS_LISTED = 100;

/** What `gh issue list --json` prints, if that is what this is. */
export function issuesIn({ file, draft }: Reading, data: unknown) {
  const issues = z.array(issue).safeParse([data].flat()).data;
  if (!issues?.some(({ title }) => findDate(title))) return undefined;
  for (const { number, comments } of Array.isArray(data) ? issues : []) {
    if (comments.length === COMMENTS_LISTED)
      draft.warnings.push({
        file,
        line: number,
        key: "imports.commentsCut",
        values: { number: String(number) },
      });
  }
  return issues;
}

const BYLINE = /^\[([\w-]+)\]$|^@?([\w-]+) commented\b/;

/** An issue's page, copied as text: a title, then each comment under its author's handle. */
export function copiedIssue(lines: Line[]): Issue[] | undefined {
  const bylines = lines.flatMap(({ text }, index) => {
    const login = BYLINE.exec(text.includes("commented") ? plain(text) : text)
      ?.slice(1)
      .join("");
    return login && /[a-z]/i.test(login) ? { index, login } : [];
  });
  const title = lines.slice(0, Math.min(10, bylines[0]?.index ?? 0)).find((line) => findDate(line.text));
  const [opening, ...comments] = bylines.map(({ index, login }, at) => ({
    author: { login },
    body: sourceOf(lines.slice(index + 1, bylines[at + 1]?.index)).trim(),
  }));
  return title && opening && comments.length
    ? [{ ...opening, title: title.text, number: title.number, comments }]
    : undefined;
}

function namesPaper([first, ...others]: Line[]) {
  if (!first) return false;
  const isChatter = /^@|[。!]|[ますたね요죠]$|니다/.test(mask(first.text).trim());
  const isLabelled = [first, ...others.slice(0, 4)].some(({ text }) => labelsIn(text)[0]?.role === "title");
  return (
    isLabelled ||
    isHeading(first) ||
    (!isChatter && (hasLink(first.text) || (others.length > 0 && wordCount(first.text) >= 3)))
  );
}

/** Units are numbered by issue, since the file is one line. */
export function unitsOfIssues(issues: Issue[]) {
  let at = 0;
  return issues.flatMap(({ title, number, createdAt, comments, ...opening }): Unit[] => {
    const linesOf = (text: string | null) => {
      const lines = readLines((text ?? "").replaceAll("\r\n", "\n"), at + 1);
      at += (text?.length ?? 0) + 2;
      return lines.map((line) => ({ ...line, number }));
    };
    const [heading] = linesOf(`# ${title}`);
    const when = findDate(heading?.text ?? "");
    if (!heading || !when || when.loose) return [];
    const dated = {
      date: { line: heading, when },
      year: createdAt ? { number: Number(createdAt.slice(0, 4)) } : undefined,
    };
    const posts = comments.map(({ author, body }) => ({
      author: { ...namedValue(at, "", "host", author?.login ?? ""), number, source: "" },
      body,
      lines: linesOf(body),
    }));
    const talks = posts.filter(({ lines }) => namesPaper(lines));
    const chatter = posts.flatMap((one) =>
      talks.includes(one) ? [] : `**${one.author.text}**: ${one.body}`,
    );
    const intro = [talks.length ? opening.body : "", ...chatter].join("\n\n").trim();
    if (!talks.length) return [{ ...dated, lines: [heading, ...linesOf(opening.body)], session: { intro } }];
    const session = {
      title: withoutDate(heading.text, when).replace(/^[\s:-]+|[\s:-]+$/g, "") || undefined,
      intro,
    };
    // A comment opens with its paper, as a section does with its heading.
    const headed = (lines: Line[]) =>
      lines.map((line, index) => (index ? line : { ...line, rank: Math.min(line.rank, RANK.bold) }));
    return talks.map(({ author, lines }) => ({
      ...dated,
      lines: [author, ...headed(lines)],
      session,
      isOneTalk: true,
    }));
  });
}
