// Editors and a script work on one note through a network that delays, repeats and cuts, while servers restart and
// browsers crash. Whatever happens: all end with the same text, readers get that text, no word that was typed is
// missing unless someone deleted it, and none is there twice unless someone chose to keep both sides.
import { ChangeSet } from "@codemirror/state";
import fc from "fast-check";
import { expect } from "vitest";
import { isAppError } from "@/lib/core/errors";
import { settle } from "@/lib/core/merge";
import { readScope } from "@/lib/platform/scope";
import { operations } from "../operations";
import { test } from "../testing/lab";
import { roomOf, rooms } from "../texts/room";
import { saveTyping } from "../texts/save";
import { newWriter } from "./testing/typist";
import { targetOf } from "./sync";
import { saveAllTyping, tidyTexts } from "./upkeep";

const STEPS = 400;
const SEEDS = Array.from({ length: Number(process.env.SIMULATION_SEEDS ?? 4) }, (_, index) => index + 1);
const wordsIn = (text) => text.match(/w\d+[字😀]/gu) ?? [];
const overWire = (value) => JSON.parse(JSON.stringify(value));

async function simulate(lab, seed, processCount) {
  const dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: STEPS * 8 });
  const roll = (sides) => (dice.pop() ?? 0) % sides;
  const pick = (list) => list[roll(list.length)];
  const now = () => +lab.runtime.now();
  const { id } = await lab.mei.call("note.create", { title: `Seed ${seed}`, summary: "Start.\n" });
  const key = `note:${id}`;
  const target = targetOf(key);
  const callers = await Promise.all([lab.mei, lab.minho, lab.olivia].map((person) => person.caller()));

  // Processes share the database and nothing else.
  const boot = () => ({ ...lab.runtime, state: new Map() });
  const processes = Array.from({ length: processCount }, boot);
  const call = (name, input) => operations[name]({ ...callers[2], runtime: pick(processes) }, input);
  const refreshAll = () =>
    Promise.all(
      processes.flatMap((runtime) => [...rooms(runtime).open.values()].map((room) => room.refresh())),
    );

  const written = new Set();
  const deleted = new Set();
  let count = 0;
  let hasKeptBoth = false;
  const newWord = () => `w${++count}${pick(["字", "😀"])}`;
  const lineStarts = (text) => [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];

  /** Requests on their way. One may arrive late, twice, or after its connection has been cut. */
  const network = [];
  const editors = [0, 1, 2, 3].map((index) => ({ caller: callers[index % 3], writer: newWriter(now) }));

  function connect(editor) {
    if (editor.link) roomOf(editor.link.runtime, target).leave(editor.link.listener, editor.writer.id);
    const runtime = pick(processes);
    const inbox = [];
    const listener = { hear: (news) => inbox.push(overWire(news)), fail: () => inbox.push("lost") };
    editor.link = { runtime, inbox, listener, isSocket: roll(4) > 0 };
    editor.writer.lose();
  }

  function send(editor, orPoll = false) {
    const { writer, link, caller } = editor;
    if (writer.overlap) {
      hasKeptBoth = true;
      writer.resolve(settle(writer.overlap.regions, () => "both"));
    }
    const poll = orPoll && !link.isSocket && writer.link === "joined";
    const request = writer.nextRequest() ?? (poll && { writerId: writer.id, position: writer.position });
    if (request) network.push({ link, caller, request: overWire(request) });
  }

  async function deliver({ link, caller, request }) {
    const { runtime, listener, isSocket } = link;
    const context = { ...readScope(runtime, caller.lab), actor: caller.actor };
    try {
      const news = await roomOf(runtime, target).answer(context, request, isSocket ? listener : undefined);
      if (!isSocket) listener.hear(news);
    } catch (error) {
      if (error.key !== "typing.outOfStep") throw error;
      listener.fail();
    }
  }

  function hear({ link, writer }, most = Infinity) {
    for (const news of link.inbox.splice(0, most))
      if (news === "lost") writer.lose();
      else writer.hear(news);
  }

  let read;
  const actions = {
    type(editor) {
      const { writer } = editor;
      if (!writer.position) return;
      const word = newWord();
      written.add(word);
      const from = pick(lineStarts(writer.text.toString()));
      writer.type(ChangeSet.of({ from, insert: `${word}\n` }, writer.text.length));
      writer.point({ anchor: from, head: from });
      send(editor);
    },
    erase({ writer }) {
      const text = writer.text.toString();
      const word = pick(wordsIn(text));
      if (!word) return;
      deleted.add(word);
      const from = text.indexOf(word);
      writer.type(ChangeSet.of({ from, to: from + word.length }, text.length));
    },
    send: (editor) => send(editor, true),
    hear: (editor) => hear(editor, 1 + roll(6)),
    // Several at once, so that two processes race for the log.
    deliver: () => Promise.all(network.splice(roll(network.length || 1), 1 + roll(3)).map(deliver)),
    repeat: () => network.length && network.push(pick(network)),
    cut: connect,
    crash(editor) {
      editor.writer = newWriter(now, overWire(editor.writer.draft));
      connect(editor);
    },
    restart() {
      const index = roll(processCount);
      const [stopped] = processes.splice(index, 1, boot());
      for (const editor of editors) if (editor.link.runtime === stopped) connect(editor);
    },
    relay: refreshAll,
    save: () => Promise.all([saveTyping(pick(processes), target), actions.deliver()]),
    async wait() {
      lab.runtime.setTime(now() + pick([40_000, 40_000, 7_200_000]));
      await tidyTexts(pick(processes));
    },
    async script() {
      if (!read) return void (read = await call("note.get", { id }));
      const word = newWord();
      const at = pick(lineStarts(read.summary));
      const summary = `${read.summary.slice(0, at)}${word}\n${read.summary.slice(at)}`;
      const saving = call("note.update", { id, baseVersion: read.version, summary }).then(
        () => written.add(word),
        (error) => expect(isAppError(error) && error.key).toBe("notes.overlap"),
      );
      read = undefined;
      await Promise.all([saving, actions.deliver()]);
    },
  };
  const odds = {
    type: 14,
    erase: 2,
    send: 14,
    hear: 28,
    deliver: 24,
    repeat: 3,
    cut: 3,
    crash: 1,
    restart: 1,
  };
  const deck = Object.entries({ ...odds, relay: 5, save: 2, wait: 1, script: 3 }).flatMap(([name, share]) =>
    Array(share).fill(actions[name]),
  );

  editors.forEach(connect);
  for (let step = 0; step < STEPS; step++) await pick(deck)(pick(editors));

  for (let round = 0; round < 12; round++) {
    for (const editor of editors) send(editor, true);
    for (const message of network.splice(0)) await deliver(message);
    await refreshAll();
    for (const editor of editors) hear(editor);
  }
  await saveAllTyping(boot());

  const { summary } = await lab.mei.call("note.get", { id });
  expect(editors.map(({ writer }) => [writer.isSaved, writer.text.toString()])).toEqual(
    editors.map(() => [true, summary]),
  );
  const words = wordsIn(summary);
  expect([...written].filter((word) => !deleted.has(word) && !words.includes(word))).toEqual([]);
  if (!hasKeptBoth) expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
  expect(words.length).toBeGreaterThan(15);
}

for (const [where, processCount] of [
  ["one process", 1],
  ["two processes", 2],
])
  test.for(SEEDS)(`on ${where}, seed %i converges and loses no word`, { timeout: 60_000 }, (seed, { lab }) =>
    simulate(lab, seed, processCount),
  );
