// What is timed. A case is `{ name, prepare?, run, once? }`; `run` gets what `prepare` gave, and only `run` is timed.
import fs from "node:fs";
import path from "node:path";
import { READS, WRITES } from "@/lib/server/testing/examples";
import { ORGANISER, paperclub, PASSWORD, serve } from "../support/product";
import { pageVariants, ROUTES } from "../support/routes";
import { logOf, RARE_TERM } from "./fill";
import { COMMON_TERMS } from "./text";

const SEARCHES = {
  "a common word": COMMON_TERMS.en,
  "a common Chinese word": COMMON_TERMS.zh,
  "a rare word": RARE_TERM,
  "a word that is nowhere": "qqqq",
};

/** A stream never ends, and the rest move the whole lab, which the commands cover. */
const UNTIMED = ["/api/export", "/backups/[name]"];

/** Each page twice: its first view after a write, and a view when nothing has changed. */
export async function pageCases({ url, stage, filled }) {
  const { organiser } = stage.people;
  const cookie = await organiser.signIn();
  const [latest] = (await organiser.call("archive.list", { presenterId: filled.personId })).items;
  const addresses = {};
  for (const route of ROUTES.filter(
    ({ methods, pattern }) => methods.includes("GET") && !UNTIMED.includes(pattern),
  ))
    addresses[route.pattern] = () => route.addressOn(stage);
  // The generated records are the ones that grow with the lab.
  const generated = {
    ...pageVariants(stage),
    "/sessions/[id]": latest?.url ?? stage.session.url,
    "/notes/[id]": `/notes/${(latest?.talks[0] ?? stage.talk).id}`,
    "/notes/[id] of a topic": `/notes/${filled.topicId}`,
    "/people/[id]": `/people/${filled.personId}`,
    "/sessions?presenter": `/sessions?presenter=${filled.personId}`,
    "/questions?presenter": `/questions?presenter=${filled.personId}`,
    "/log/[year]": `/log/${stage.day(-366).slice(0, 4)}`,
    ...Object.fromEntries(
      Object.entries(SEARCHES).map(([name, q]) => [`/search for ${name}`, `/search?q=${q}`]),
    ),
  };
  for (const [name, address] of Object.entries(generated)) addresses[name] = () => address;

  const write = () =>
    stage.colleague.call("comment.edit", { id: stage.comment.id, body: stage.unique("Edit") });
  return Object.entries(addresses).flatMap(([name, find]) => {
    const headers = ROUTES.some(({ pattern, isForSignedOut }) => isForSignedOut && pattern === name)
      ? {}
      : { cookie };
    let address;
    const locate = async () => (address ??= await find());
    async function run() {
      const reply = await fetch(url + address, { headers });
      await reply.arrayBuffer();
      if (!reply.ok) throw new Error(`${address} answered ${reply.status}`);
    }
    return [
      { name: `GET ${name}, after a write`, prepare: () => locate().then(write), run },
      { name: `GET ${name}, repeated`, prepare: locate, run },
    ];
  });
}

export function operationCases({ stage, filled, seed }) {
  const { organiser } = stage.people;
  const fromExample = ([name, { role, input, refusal }]) => ({
    name: `API ${name}`,
    once: name === "backup.create",
    prepare: () => input(stage),
    run: (given) =>
      (stage.people[role] ?? organiser).call(name, given).catch((failure) => {
        if (!refusal || failure.error?.code !== refusal) throw failure;
      }),
  });
  const more = (name, label, prepare, once = false) => ({
    name: `API ${name}, ${label}`,
    once,
    prepare,
    run: (input) => organiser.call(name, input),
  });

  let rota;
  async function yearForFifty() {
    if (!rota) for (rota = []; rota.length < 50;) rota.push((await stage.newPerson()).id);
    return { seriesId: (await stage.newSeries(rota)).id, from: stage.day(1), to: stage.day(365) };
  }
  const longLog = async () => ({
    files: [{ name: "log.csv", ...(await organiser.upload(logOf(1000, seed + 1))) }],
  });

  return [
    ...Object.entries(READS).map(fromExample),
    ...Object.entries(SEARCHES).map(([label, q]) => more("search.query", label, () => ({ q }))),
    more("person.get", "of a long-time member", () => ({ id: filled.personId })),
    more("topic.get", "of a long-running topic", () => ({ id: filled.topicId })),
    ...Object.entries(WRITES).map(fromExample),
    {
      name: "API POST /api/files, 1 MB",
      prepare: () => stage.unique("x".repeat(1e6)),
      run: (text) => organiser.attach(stage.talk.id, "a.txt", text),
    },
    more("series.plan", "a year for 50 people", yearForFifty),
    more("import.preview", "1,000 sessions", longLog, true),
    more("import.apply", "1,000 sessions", longLog, true),
  ];
}

/** `emptyTarget()` gives the arguments and settings of an installation with nothing in it. */
export function commandCases({ folder, data, env, seed, emptyTarget }) {
  const [log, backup] = ["log.csv", "lab.tar.gz"].map((name) => path.join(folder, name));
  fs.writeFileSync(log, logOf(1000, seed + 2));
  async function run(args, target = { data, env }) {
    const { code, stderr } = await paperclub([...args, "--data", target.data], {
      env: target.env,
      input: PASSWORD,
    });
    if (code) throw new Error(stderr);
  }
  const command = (name, ...args) => ({ name: `CLI ${name}`, once: true, run: () => run(args) });
  const untilReady = (name) => ({
    name: `CLI ${name}, until ready`,
    once: true,
    run: () => serve([name, "--data", data], { env }),
    finish: (server) => server.stop(),
  });
  return [
    command("--help", "start", "--help"),
    untilReady("start"),
    untilReady("demo"),
    command("admin", "admin", "--email", "second@example.org", "--name", "Second", "--password-stdin"),
    command("token", "token", "--email", ORGANISER.email),
    command("export", "export", path.join(folder, "lab.zip")),
    command("backup", "backup", backup),
    {
      name: "CLI restore",
      once: true,
      prepare: async () => (fs.existsSync(backup) || (await run(["backup", backup])), emptyTarget()),
      run: (target) => run(["restore", backup], target),
    },
    command("import --dry-run, 1,000 sessions", "import", log, "--dry-run"),
    command("import, 1,000 sessions", "import", log),
  ];
}
