// Everything that people can do to the schedule, each with a weight. An action returns [operation, input, who would do it].
// Choices lean to what can succeed, and now and then the wrong person tries.
import { addDays } from "@/lib/core/dates";
import { nextRegularDate } from "@/lib/core/schedule/days";
import { byId } from "./world";

export function actionsIn(world, { pick, chance, unique, organiser, ask }) {
  const today = world.now.toISOString().slice(0, 10);
  const day = () => addDays(today, pick([1, 2, 3, 6, 10, 17, 24]));
  const time = () => pick(["08", "11", "18"]) + `:${String(unique() % 60).padStart(2, "0")}`;
  const others = world.people.filter(({ id, name }) => id !== organiser && name !== "Gus");
  const members = world.people.filter(({ role, leftAt }) => role !== "guest" && !leftAt).map(({ id }) => id);
  const someMembers = () => members.filter(() => chance(0.75));
  const upcoming = world.sessions.filter(({ isUpcoming }) => isUpcoming);
  const session = () => pick(chance(0.9) ? upcoming.slice(0, 7) : world.sessions);
  const talks = upcoming.slice(0, 7).flatMap((one) => one.talks);
  const talk = () => pick(chance(0.9) ? talks : world.sessions.flatMap((one) => one.talks));
  const ownerOf = (note) => note.presenterIds[0] ?? pick(members);
  const series = () => pick(world.series);
  const onTalk = (act) => () => {
    const note = talk();
    return note && [...act(note), chance(0.7) ? ownerOf(note) : organiser];
  };
  const withOne = (choose, act) => () => {
    const item = choose();
    return item && act(item);
  };
  const repair = async () => pick((await ask("repair.list")).items);

  return [
    [
      1,
      () =>
        world.series.length < 3 && [
          "series.create",
          {
            ...{
              name: `Series ${unique()}`,
              weekday: pick([1, 2, 5]),
              time: time(),
              minutes: 60,
              timeZone: "UTC",
            },
            ...{ memberIds: someMembers(), talksPerSession: pick([1, 2]), signUp: pick(["rota", "open"]) },
            weeksOfMonth: pick([[], [], [1, 3], [2, 4, -1]]),
          },
        ],
    ],
    [
      5,
      withOne(series, ({ id }) => [
        "series.plan",
        { seriesId: id, from: addDays(today, 1), to: addDays(day(), 14) },
      ]),
    ],
    [
      2,
      withOne(series, ({ id, weekday }) => {
        const date = nextRegularDate({ weekday, everyWeeks: 1 }, day(), []);
        const chosen = [{ date, personId: pick(world.people).id }];
        return ["series.plan", { seriesId: id, from: addDays(today, 1), to: addDays(date, 14), chosen }];
      }),
    ],
    [
      3,
      withOne(series, ({ id }) => [
        "series.update",
        {
          id,
          ...pick([
            { weekday: pick([2, 3, 4]) },
            pick([{ weeksOfMonth: [1, 3] }, { everyWeeks: 1 }]),
            { time: time() },
            { place: `Room ${unique()}` },
            { talksPerSession: pick([1, 2]) },
            { memberIds: someMembers() },
          ]),
        },
      ]),
    ],
    [0.5, withOne(series, ({ id }) => ["series.clear", { seriesId: id }])],
    [0.3, () => world.series.length > 1 && ["series.delete", { id: series().id }]],
    [
      2,
      () => [
        "session.create",
        {
          date: chance(0.5) ? day() : (session()?.date ?? day()),
          time: time(),
          seriesId: chance(0.5) ? series()?.id : null,
        },
        pick(members),
      ],
    ],
    [
      3,
      withOne(
        () => pick(upcoming),
        ({ id }) => [
          "session.update",
          {
            id,
            ...pick([
              { date: day() },
              { date: addDays(day(), -30) },
              { place: `Room ${unique()}` },
              { slots: pick([1, 2, 3]) },
            ]),
          },
        ],
      ),
    ],
    [5, withOne(session, ({ id }) => ["session.cancel", { id, shift: chance(0.75) }])],
    [
      2,
      withOne(
        () => pick(world.sessions.filter(({ isAhead }) => !isAhead)),
        ({ id }) => ["session.cancel", { id, shift: true }],
      ),
    ],
    [
      5,
      withOne(
        () => pick(world.sessions.filter((one) => one.cancelledAt)),
        ({ id }) => ["session.restore", { id, leaveTalks: chance(0.15) }],
      ),
    ],
    [1, withOne(session, ({ id }) => ["session.delete", { id }])],
    [
      8,
      withOne(
        () => pick(upcoming.filter(({ slots, filled }) => slots > filled)) ?? session(),
        ({ id }) => ["session.signUp", { id }, pick(members)],
      ),
    ],
    [
      3,
      withOne(session, ({ id }) => [
        "note.create",
        { sessionId: id, title: `Paper ${unique()}`, presenterIds: chance(0.8) ? [pick(members)] : [] },
        pick(members),
      ]),
    ],
    [
      8,
      withOne(
        () => pick(talks.filter(({ presenterIds }) => presenterIds.length)),
        (note) => [
          "note.update",
          {
            id: note.id,
            baseVersion: note.version,
            ...(chance(0.5)
              ? { title: `Paper ${unique()}` }
              : { summary: `${note.summary}[draft ${unique()}]` }),
          },
          ownerOf(note),
        ],
      ),
    ],
    [
      7,
      onTalk(({ id, presenterIds }) => [
        "note.assign",
        { id, presenterIds: pick([[], [], [pick(members)], [...presenterIds, pick(members)]]) },
      ]),
    ],
    [3, onTalk(({ id }) => ["note.move", { id, sessionId: session()?.id }])],
    [3, withOne(talk, ({ id }) => ["note.swap", { id, otherId: talk()?.id }])],
    [
      4,
      withOne(talk, (note) => ["note.delete", { id: note.id }, chance(0.6) ? ownerOf(note) : pick(members)]),
    ],
    [
      4,
      withOne(
        () => pick(world.notes.filter(({ deletedAt }) => deletedAt)),
        (note) => ["note.restore", { id: note.id, asPaperNote: chance(0.2) }, ownerOf(note)],
      ),
    ],
    [
      2,
      withOne(
        () => pick(world.notes.filter(({ kind }) => kind === "paper")),
        (note) => ["note.makeTalk", { id: note.id, sessionId: session()?.id }, ownerOf(note)],
      ),
    ],
    [
      8,
      onTalk(({ id }) => [
        "swap.offer",
        { noteId: id, ...pick([{}, { kind: "cover" }, { otherId: talk()?.id }]) },
      ]),
    ],
    [
      6,
      withOne(
        () => pick(world.offers),
        ({ id, otherId }) => {
          const mine = byId(world.notes, otherId) ?? talk();
          return mine && ["swap.accept", { id, otherId: mine.id }, ownerOf(mine)];
        },
      ),
    ],
    [
      1,
      withOne(
        () => pick(world.offers),
        ({ id, personId }) => ["swap.withdraw", { id }, personId],
      ),
    ],
    [
      2,
      withOne(session, ({ date, presenterIds }) => [
        "absence.add",
        { from: date, to: addDays(date, pick([0, 8])) },
        presenterIds[0] ?? pick(members),
      ]),
    ],
    [
      1,
      withOne(
        () => pick(world.absences),
        ({ id }) => ["absence.remove", { id }],
      ),
    ],
    [0.5, withOne(day, (from) => ["break.add", { from, to: addDays(from, 5) }])],
    [
      0.5,
      withOne(
        () => pick(world.breaks),
        ({ id }) => ["break.remove", { id }],
      ),
    ],
    [
      5,
      async () => {
        const proposal = await repair();
        return proposal && [chance(0.85) ? "repair.apply" : "repair.dismiss", proposal];
      },
    ],
    [
      2,
      withOne(
        () => pick(others),
        ({ id, role }) => [
          "person.update",
          { id, role: role === "member" ? pick(["guest", "guest", "organiser"]) : "member" },
        ],
      ),
    ],
    [
      2,
      withOne(
        () => pick(others),
        ({ id, leftAt }) => [leftAt ? "person.reinstate" : "person.remove", { id }],
      ),
    ],
    [0.7, () => others.length > 4 && ["person.merge", { id: pick(others).id, intoId: pick(others).id }]],
    [0.7, () => ["bin.empty", {}]],
  ];
}
