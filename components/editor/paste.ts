import { StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { isBareLink, richPaste } from "./rich-paste";

/** Uploads a file, and gives the Markdown that shows or links to it. */
export type Attach = (file: File) => Promise<string | undefined>;

interface Place {
  from: number;
  to: number;
}

const hold = StateEffect.define<[symbol, Place]>();

/** Places that follow the text while someone types on, for what is not ready to be inserted yet. */
const heldPlaces = StateField.define<Map<symbol, Place>>({
  create: () => new Map(),
  update(places, { changes, effects }) {
    const moved = [...places].map(
      ([key, { from, to }]) => [key, { from: changes.mapPos(from), to: changes.mapPos(to) }] as const,
    );
    return new Map([...moved, ...effects.flatMap((effect) => (effect.is(hold) ? [effect.value] : []))]);
  },
});

/** For each editor, the end of all that it is waiting to insert. */
const insertions = new WeakMap<EditorView, Promise<unknown>>();

function insertWhenReady(view: EditorView, text: Promise<string>, place: Place = view.state.selection.main) {
  insertions.set(view, Promise.all([insertions.get(view), holdAndInsert(view, text, place)]));
}

/** An editor that leaves the page during an upload lives on unseen, until the figure is in its text. */
export function destroyAfterInserting(view: EditorView) {
  view.dom.remove();
  void Promise.resolve(insertions.get(view)).finally(() => view.destroy());
}

async function holdAndInsert(view: EditorView, text: Promise<string>, { from, to }: Place) {
  const key = Symbol();
  view.dispatch({ effects: hold.of([key, { from, to }]) });
  const insert = await text;
  const place = view.state.field(heldPlaces).get(key);
  if (!insert || !place) return;
  const changes = view.state.changes({ ...place, insert });
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1), userEvent: "input.paste" });
}

export function insertFiles(
  view: EditorView,
  files: File[],
  attach: Attach,
  at = view.state.selection.main.to,
) {
  const references = Promise.all(files.map(attach)).then((all) => all.filter(Boolean).join("\n"));
  insertWhenReady(view, references, { from: at, to: at });
}

export const pasteAndDrop = (attach: Attach) => [
  heldPlaces,
  EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      if (!clipboardData) return false;
      const markdown = richPaste(clipboardData);
      if (markdown) {
        insertWhenReady(view, markdown);
        return true;
      }
      const html = clipboardData.getData("text/html");
      const plain = clipboardData.getData("text/plain");
      // A word processor adds a picture of the text that was copied.
      if (!clipboardData.files.length || (plain && html && !isBareLink(plain))) return false;
      insertFiles(view, [...clipboardData.files], attach);
      return true;
    },
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) insertFiles(view, files, attach, view.posAtCoords(event) ?? undefined);
      return files.length > 0;
    },
  }),
];
