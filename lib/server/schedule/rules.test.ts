// Holds the rules of rules.ts over random sequences of operations, by several roles, while the clock moves.
// For a longer search: SCHEDULE_RUNS=100 npx vitest run lib/server/schedule/rules
import fc from "fast-check";
import { expect } from "vitest";
import { isAppError } from "@/lib/core/errors";
import { giveReminders } from "../reminders/remind";
import { test } from "../testing/lab";
import { actionsIn } from "./testing/actions";
import { newModel, RULES } from "./testing/model";
import { planTerm } from "./testing/term";
import { byId, readWorld } from "./testing/world";

const SEEDS = Array.from({ length: Number(process.env.SCHEDULE_RUNS ?? 16) }, (_, index) => index + 1);
const STEPS = 70;
/** Long lead times, so that the lab has been told of most of what changes. */
const LEAD = { newsDays: 14, paperDays: 14 };

function diceFor(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 5000 });
  let count = 0;
  const roll = () => rolls[count++ % rolls.length] / 1_000_000;
  return {
    roll,
    pick: (items) => items[Math.floor(roll() * items.length)],
    chance: (odds) => roll() < odds,
    unique: () => count++,
  };
}

async function chooseAction(world, tools) {
  const actions = actionsIn(world, tools);
  const total = actions.reduce((sum, [weight]) => sum + weight, 0);
  for (;;) {
    let rest = tools.roll() * total;
    const action = await actions.find(([weight]) => (rest -= weight) < 0)[1]();
    if (action) return action;
  }
}

test.for(SEEDS)(
  "the rules hold after every step of random run %i",
  { timeout: 120_000 },
  async (seed, { lab }) => {
    const { olivia, mei, minho, gus, runtime, db } = lab;
    const dice = diceFor(seed);
    const people = [olivia, mei, minho, await lab.addPerson("Ines", "organiser")];
    for (const name of ["Noor", "Pavel", "Sora"]) people.push(await lab.addPerson(name));
    await olivia.call("reminders.update", { labNoticeDays: LEAD.newsDays, paperNoticeDays: LEAD.paperDays });
    await planTerm(lab, {
      memberIds: people.slice(1, 6).map(({ id }) => id),
      talksPerSession: 1 + (seed % 2),
    });

    let lastSerial = 0;
    /** Each person's notices since it was last called. */
    async function newNotices() {
      const rows = await db.notification.findMany({
        where: { serial: { gt: lastSerial } },
        orderBy: { serial: "asc" },
      });
      lastSerial = rows.at(-1)?.serial ?? lastSerial;
      return (id) => rows.filter(({ personId }) => personId === id).map(({ notice }) => notice);
    }

    async function act(world) {
      if (dice.chance(0.1)) {
        runtime.setTime(world.now.getTime() + dice.pick([3, 7, 31, 80]) * 3_600_000);
        return { operation: "time passes" };
      }
      const [operation, input, likelyId = olivia.id] = await chooseAction(world, {
        ...dice,
        organiser: olivia.id,
        ask: olivia.call,
      });
      const present = world.people.filter(({ id, leftAt }) => !leftAt && id !== gus.id);
      const actor = (dice.chance(0.92) && byId(present, likelyId)) || dice.pick(present);
      const mayRestore = operation === "session.restore" && actor.role === "organiser";
      const preview = mayRestore ? await olivia.call("session.previewRestore", input) : {};
      const refusal = await byId(people, actor.id)
        .call(operation, input)
        .then(
          () => null,
          (error) => (isAppError(error) ? error.key : Promise.reject(error)),
        );
      return { operation, input, actor, refusal, obstacle: preview.obstacle };
    }

    const model = newModel();
    const breaches = [];
    let successes = 0;
    let before = await readWorld(lab);
    await newNotices();
    for (let number = 1; number <= STEPS; number++) {
      const step = await act(before);
      if (step.refusal === null) successes++;
      const heard = await newNotices();
      await giveReminders(runtime);
      const reminded = await newNotices();
      const after = await readWorld(lab);
      const shown = {
        schedule: (await gus.call("schedule.get", { limit: 200 })).items,
        home: await gus.call("home.get"),
        overdue: (await olivia.call("overdue.list")).items,
      };
      const facts = { ...step, ...LEAD, before, after, heard, reminded, shown, observerId: gus.id };
      for (const [rule, check] of Object.entries(RULES))
        for (const breach of check(facts, model))
          breaches.push(`step ${number}, ${step.operation}: ${rule}: ${breach}`);
      before = after;
    }
    expect(breaches).toEqual([]);
    expect(successes).toBeGreaterThan(STEPS / 3);
  },
);
