import { upload } from "./import";

export const logOf = (rows) => ({ "log.csv": ["Date,Presenter,Paper", ...rows].join("\n") });

/** Every talk as a row of the log, with its paper if that has another title. */
export async function rowsIn({ db }) {
  const include = {
    session: true,
    presenters: { include: { person: true } },
    papers: { include: { paper: true } },
  };
  const notes = await db.note.findMany({ where: { kind: "talk" }, include });
  const titles = ({ title, papers }) => new Set([title, ...papers.map(({ paper }) => paper.title)]);
  return notes
    .map((note) => [note.session.date, note.presenters[0].person.name, ...titles(note)].join())
    .toSorted();
}

export async function previewOf({ olivia }, rows) {
  const files = await upload(olivia, logOf(rows));
  return { ...(await olivia.call("import.preview", { files })), files };
}
