import { uploadLog } from "../uploads";

export async function upload(person, contents) {
  const caller = await person.caller();
  return Promise.all(
    Object.entries(contents).map(async ([name, content]) => ({
      name,
      ...(await uploadLog(caller, { content: [Buffer.from(content)] })),
    })),
  );
}

export const importFiles = async (person, contents) =>
  person.call("import.apply", { files: await upload(person, contents) });

/** Every note as the API gives it, in order of date. */
export async function notesOf({ db, olivia }) {
  const orderBy = [{ session: { date: "asc" } }, { position: "asc" }, { title: "asc" }];
  const notes = await db.note.findMany({ orderBy });
  return Promise.all(notes.map(({ id }) => olivia.call("note.get", { id })));
}
