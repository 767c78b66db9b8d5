// How many of a single log's talks come out right, at first and with up to three examples:
//   npx tsx e2e/bench/imports/logs.ts CLONES development|fresh|second [--misses]
// CLONES holds a clone, bare or not, at OWNER/NAME for each repository in logs-SET.tsv.
//
// In that file, a row that opens with "log" gives a repository, a commit, a path and how many lines are read.
// Each row below it is a talk: its date, and where that date, its presenters and its title stand in those lines.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { Answers, DraftNote } from "@/lib/core/imports/draft";
import { readLog } from "@/lib/core/imports/log";
import { fold } from "@/lib/core/text";

const MOST_EXAMPLES = 3;
const FORMATS = { ".html": "html", ".csv": "csv", ".yml": "yaml", ".yaml": "yaml" } as const;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
const [clones = ".", set = "fresh"] = positionals;

function labelledLog(block: string) {
  const [[repository = "", commit, file = "", length] = [], ...rows] = block
    .trim()
    .split("\n")
    .map((row) => row.split("\t"));
  const whole = execFileSync("git", ["-C", path.join(clones, repository), "show", `${commit}:${file}`]);
  const text = new TextDecoder().decode(whole).split(/\r?\n/).slice(0, Number(length)).join("\n");
  const textAt = (place: string) => text.slice(...place.split("-").map(Number));
  const talks = rows.map(([day = "", date = "", presenters = "", title = ""]) => ({
    day,
    date: textAt(date),
    presenters: presenters === "-" ? [] : presenters.split(",").map(textAt),
    title: title === "-" ? null : textAt(title),
  }));
  const format = FORMATS[path.extname(file) as keyof typeof FORMATS] ?? ("document" as const);
  return { repository, log: { file, format, text }, talks };
}

type Labelled = ReturnType<typeof labelledLog>;
type Label = Labelled["talks"][number];

/** Case, punctuation and markup do not count. */
const keyOf = (text: string | null) =>
  fold((text ?? "").replace(/<[^<>]*>|\]\([^()]*\)|&\w+;/g, "")).replace(/[^\p{L}\p{N}]/gu, "");
const peopleOf = ({ presenters }: { presenters: string[] }) =>
  presenters
    .map((name) => keyOf(name.replace(/\(.*\)/, "")))
    .toSorted()
    .join();

const isRight = (note: DraftNote, label: Label) =>
  note.date === label.day && peopleOf(note) === peopleOf(label) && keyOf(note.title) === keyOf(label.title);

/** A misreading of a labelled talk is wrong, but not invented. */
const isMisreading = (note: DraftNote, label: Label) =>
  note.date === label.day || (!!label.title && keyOf(note.title) === keyOf(label.title));

/** The year and the order of dates are given only when the reader asks, as a person would. */
function score({ log, talks }: Labelled, examples: Label[]) {
  const readWith = (answers: Answers) => {
    const { notes, warnings } = readLog(log, { ...answers, examples });
    const left = notes.filter(({ kind }) => kind === "talk");
    const take = (test: (note: DraftNote) => boolean) => {
      const index = left.findIndex(test);
      return index >= 0 && left.splice(index, 1)[0];
    };
    const missed = talks.filter((label) => !take((note) => isRight(note, label)));
    const misread = missed.map((label) => take((note) => isMisreading(note, label)));
    return { missed, misread, invented: left, asks: warnings.map(({ asks }) => asks) };
  };
  const first = readWith({});
  const year = first.asks.includes("year") ? Number(talks[0]?.day.slice(0, 4)) : undefined;
  const orders = first.asks.includes("order") ? (["mdy", "dmy", "ymd"] as const) : [undefined];
  const answered = orders.map((order) => readWith({ year, order }));
  return answered.reduce((best, next) => (next.missed.length < best.missed.length ? next : best));
}

/** Each example is the first talk that is still wrong. None is taken back, even if it does harm. */
function teach(labelled: Labelled) {
  const examples: Label[] = [];
  const rounds = [score(labelled, examples)];
  while (rounds.length <= MOST_EXAMPLES) {
    const next = rounds.at(-1)?.missed.find((label) => !examples.includes(label));
    if (next) examples.push(next);
    rounds.push(score(labelled, examples));
  }
  return { ...labelled, rounds, examples };
}

const blocks = fs.readFileSync(path.join(import.meta.dirname, `logs-${set}.tsv`), "utf8").split(/^log\t/m);
const results = blocks.slice(1).map(labelledLog).map(teach);
const brief = (note: Partial<DraftNote> | false | undefined) =>
  note ? [note.date, note.presenters?.join(", "), note.title].join(" | ") : "nothing";

for (const { repository, talks, rounds } of results) {
  const right = rounds.map(({ missed }) => talks.length - missed.length).join(" ");
  console.log(`${right} of ${talks.length}, ${rounds.at(-1)?.invented.length} invented\t${repository}`);
  for (const [when, round] of values.misses
    ? Object.entries({ first: rounds[0], last: rounds.at(-1) })
    : []) {
    for (const [index, label] of round?.missed.entries() ?? [])
      console.log(`  ${when}: ${brief(label)}\n    read: ${brief(round?.misread[index])}`);
    for (const note of round?.invented ?? []) console.log(`  ${when}, invented: ${brief(note)}`);
  }
}

const sum = (count: (result: (typeof results)[number]) => number | undefined) =>
  results.reduce((total, result) => total + (count(result) ?? 0), 0);
const all = sum(({ talks }) => talks.length);
for (let given = 0; given <= MOST_EXAMPLES; given++) {
  const right = all - sum(({ rounds }) => rounds[given]?.missed.length);
  const whole = sum(({ rounds }) => Number(!rounds[given]?.missed.length && !rounds[given]?.invented.length));
  const invented = sum(({ rounds }) => rounds[given]?.invented.length);
  const used = sum(({ examples }) => Math.min(given, examples.length));
  console.log(
    `At most ${given} examples (${used} given): ${right} of ${all} talks (${((100 * right) / all).toFixed(1)}%),`,
    `${invented} invented, ${whole} of ${results.length} logs wholly right`,
  );
}
