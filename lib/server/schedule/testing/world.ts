// The schedule as plain data, read straight from the tables, so that the rules are not checked with the code under test.

export async function readWorld({ runtime }) {
  const rows = async (sql) => (await runtime.pool.query(sql)).rows;
  const table = async (name, order) =>
    (await rows(`SELECT to_jsonb(t) AS row FROM "${name}" t ORDER BY ${order}`)).map(({ row }) => row);
  const now = runtime.now();
  const series = await table("Series", "name");
  const people = await table("Person", "name");
  const presenters = await table("Presenter", "position");
  // Ids are random, so nothing is ordered by them: a seed always gives the same run.
  const notes = (await table("Note", "position, summary, title")).map((note) => ({
    ...note,
    presenterIds: presenters.filter(({ noteId }) => noteId === note.id).map(({ personId }) => personId),
  }));
  const sessions = (await table("Session", `date, time, "createdAt"`)).map((session) => {
    const start = new Date(`${session.date}T${session.time}Z`);
    const talks = notes.filter(({ sessionId, deletedAt }) => sessionId === session.id && !deletedAt);
    return {
      ...session,
      start,
      talks,
      slots: session.slots ?? series.find(({ id }) => id === session.seriesId)?.talksPerSession ?? null,
      filled: talks.filter(({ presenterIds }) => presenterIds.length).length,
      presenterIds: talks.flatMap(({ presenterIds }) => presenterIds),
      isAhead: start > now,
      isUpcoming: start > now && !session.cancelledAt,
    };
  });
  const offers = await table("SwapOffer", "kind");
  const inOrder = sessions.flatMap(({ id }) => notes.filter(({ sessionId }) => sessionId === id));
  return {
    now,
    series,
    people,
    sessions,
    notes: [...inOrder, ...notes.filter(({ sessionId }) => !sessionId)],
    offers: inOrder.flatMap(({ id }) => offers.filter(({ noteId }) => noteId === id)),
    rota: await table("RotaMember", "position"),
    absences: await table("Absence", `"from", "to"`),
    breaks: await table("Break", `"from"`),
    sessionOf: (note) => sessions.find(({ id }) => id === note?.sessionId),
  };
}

export const byId = (items, id) => items.find((item) => item.id === id);
