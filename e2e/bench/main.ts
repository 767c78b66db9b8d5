// `npm run bench`: times every page, operation and command of the built product, and lists the slowest first.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { startChatServer, startMailServer } from "@/lib/server/notices/testing/servers";
import { createServerDatabase, SERVER_URL } from "@/lib/server/testing/server-database";
import { createLab, serve, temporaryFolder } from "../support/product";
import { stageOver } from "../support/staged";
import { commandCases, operationCases, pageCases } from "./cases";
import { fillLab } from "./fill";
import { measureInUse } from "./in-use";

/** A case that is slow gets fewer runs than were asked for. */
const MS_PER_CASE = 1500;

const upTo = (most) => (text) => {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > most)
    throw new InvalidArgumentError(`Give a number from 1 to ${most}.`);
  return Number(text);
};

const options = new Command("npm run bench --")
  // Weekly sessions, and dates start in 1800.
  .option(
    "--sessions <counts>",
    "the size of each lab",
    (text) => text.split(",").map(upTo(11_000)),
    [50, 10_000],
  )
  .option("--seed <number>", "what the labs are generated from", upTo(1e9), 1)
  .addOption(
    new Option("--database <kind>", "only this kind; a server needs TEST_DATABASE_URL").choices([
      "embedded",
      "server",
    ]),
  )
  .option(
    "--only <pattern>",
    "only cases whose names match this regular expression",
    (text) => new RegExp(text),
  )
  .option("--runs <number>", "timed runs of each page and operation", upTo(1000), 5)
  .option("--no-table", "leave out the table of every page, operation and command")
  .parse()
  .opts();
if (options.database === "server" && !SERVER_URL)
  throw new Error("Set TEST_DATABASE_URL to a PostgreSQL server.");

/** The median in milliseconds, after one run that warms up. */
async function time({ prepare, run, finish, once }) {
  const samples = [];
  let spent = 0;
  while (samples.length < (once ? 1 : options.runs + 1) && (samples.length < 2 || spent < MS_PER_CASE)) {
    const prepared = await prepare?.();
    const start = performance.now();
    const result = await run(prepared);
    if (samples.push(performance.now() - start) > 1) spent += samples.at(-1);
    await finish?.(result);
  }
  const counted = samples.slice(once ? 0 : 1).sort((one, other) => one - other);
  return counted[Math.floor((counted.length - 1) / 2)];
}

async function measureLab(kind, sessions) {
  const times = new Map();
  async function measure(cases) {
    for (const one of cases.filter(({ name }) => options.only?.test(name) ?? true)) {
      const failed = (error) => (
        console.error(`${one.name} failed: ${error.message}`),
        (process.exitCode = 1),
        NaN
      );
      times.set(one.name, await time(one).catch(failed));
    }
  }

  const folder = temporaryFolder();
  const cleanUps = [() => fs.rmSync(folder, { recursive: true })];
  async function emptyTarget() {
    const database = kind === "server" ? await createServerDatabase() : null;
    if (database) cleanUps.push(database.drop);
    return {
      data: fs.mkdtempSync(path.join(folder, "data-")),
      env: database ? { DATABASE_URL: database.url } : {},
    };
  }

  try {
    const { seed } = options;
    const { data, env } = await emptyTarget();
    const token = await createLab(data, env);
    console.error(`Filling a lab of ${sessions} sessions (${kind})…`);
    const filled = await fillLab(data, env, { sessions, seed });
    // Importing, the last command, goes after everything that should find the lab at its stated size.
    const commands = commandCases({ folder, data, env, seed, emptyTarget });
    console.error("Timing commands…");
    await measure(commands.slice(0, -1));
    const [mail, chat] = [await startMailServer(), await startChatServer()];
    cleanUps.push(mail.close, chat.close);
    const mailSettings = { PAPERCLUB_SMTP_URL: mail.url, PAPERCLUB_MAIL_FROM: "lab@stage.example" };
    const { url, stop } = await serve(["start", "--data", data], { env: { ...env, ...mailSettings } });
    cleanUps.push(stop);
    const stage = await stageOver(url, token, chat.urlFor("slack"));
    console.error("Timing pages…");
    await measure(await pageCases({ url, stage, filled }));
    console.error("Timing operations…");
    await measure(operationCases({ stage, filled, seed }));
    await stop();
    await measure(commands.slice(-1));
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  }
  return times;
}

await measureInUse(options);
if (!options.table) process.exit();

const columns = [];
for (const kind of options.database ? [options.database] : SERVER_URL ? ["embedded", "server"] : ["embedded"])
  for (const sessions of options.sessions)
    columns.push({ title: `${kind} ${sessions}`, times: await measureLab(kind, sessions) });

const rows = [...columns[0].times.keys()].map((name) => ({
  name,
  figures: columns.map(({ times }) => times.get(name)),
}));
const worst = ({ figures }) => Math.max(...figures.map((figure) => figure || Infinity));
const line = (cells, name) => console.log(`${cells.map((cell) => cell.padStart(15)).join("")}  ${name}`);
console.log(
  `Median milliseconds. Seed ${options.seed}, Node ${process.version}, ${os.availableParallelism()} × ${os.cpus()[0].model}`,
);
line(
  columns.map(({ title }) => title),
  "",
);
for (const { name, figures } of rows.sort((one, other) => worst(other) - worst(one)))
  line(
    figures.map((figure) => (figure ? figure.toFixed(1) : "failed")),
    name,
  );
