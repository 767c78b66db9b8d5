import { ChangeSet } from "@codemirror/state";
import { Writer } from "@/lib/core/texts/writer";
import { newId } from "@/lib/platform/ids";

export const newWriter = (now, draft = { writerId: newId(), position: null, confirmed: "", heardAt: 0 }) =>
  new Writer(draft, { now, newId, onChange() {} });

/** Someone with a text open in an editor, which talks to the server only when told to. */
export async function openAs(person, key, now = Date.now) {
  const writer = newWriter(now);
  const ask = (request) => person.call("text.sync", { key, ...request });
  const typist = {
    writer,
    ask,
    text: () => writer.text.toString(),
    edit: (change) => writer.type(ChangeSet.of(change, writer.text.length)),
    append: (insert) => typist.edit({ from: writer.text.length, insert }),
    replace(words, insert) {
      const from = typist.text().indexOf(words);
      typist.edit({ from, to: from + words.length, insert });
    },
    /** Sends what there is to send, and hears what is new. Returns the last reply. */
    async sync() {
      let news;
      let request = writer.nextRequest() ?? { writerId: writer.id, position: writer.position };
      for (; request; request = writer.nextRequest()) writer.hear((news = await ask(request)));
      return news;
    },
    async type(insert) {
      typist.append(insert);
      return typist.sync();
    },
  };
  await typist.sync();
  return typist;
}
