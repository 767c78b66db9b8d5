import { EditorSelection, type StateCommand } from "@codemirror/state";
import { Bold, Code, Heading, Italic, Link, List, Quote, Sigma } from "lucide";

/** Puts marks around the selection, or takes them away if they are there. */
const wrap =
  (before: string, after = before): StateCommand =>
  ({ state, dispatch }) => {
    const change = state.changeByRange(({ from, to }) => {
      const start = Math.max(0, from - before.length);
      const end = to + after.length;
      const isWrapped = state.sliceDoc(start, from) === before && state.sliceDoc(to, end) === after;
      const shift = isWrapped ? -before.length : before.length;
      const changes = isWrapped
        ? [
            { from: start, to: from },
            { from: to, to: end },
          ]
        : [
            { from, insert: before },
            { from: to, insert: after },
          ];
      return { changes, range: EditorSelection.range(from + shift, to + shift) };
    });
    dispatch(state.update(change, { scrollIntoView: true, userEvent: "input" }));
    return true;
  };

/** Starts each selected line with a mark, or takes it away if they all have it. */
const prefix =
  (mark: string): StateCommand =>
  ({ state, dispatch }) => {
    const { from, to } = state.selection.main;
    const first = state.doc.lineAt(from).number;
    const last = state.doc.lineAt(to).number;
    const lines = Array.from({ length: last - first + 1 }, (_, index) => state.doc.line(first + index));
    const isMarked = lines.every((line) => line.text.startsWith(mark));
    const changes = state.changes(
      lines.map(({ from }) => (isMarked ? { from, to: from + mark.length } : { from, insert: mark })),
    );
    dispatch(state.update({ changes, selection: state.selection.map(changes, 1), userEvent: "input" }));
    return true;
  };

const link: StateCommand = ({ state, dispatch }) => {
  const { from, to, empty } = state.selection.main;
  const insert = `[${state.sliceDoc(from, to)}]()`;
  const anchor = empty ? from + 1 : from + insert.length - 1;
  dispatch(state.update({ changes: { from, to, insert }, selection: { anchor }, userEvent: "input" }));
  return true;
};

/** The toolbar, in order. The shortcuts are GitHub's, where it has one. */
export const FORMATS = [
  { name: "heading", shape: Heading, run: prefix("## ") },
  { name: "bold", shape: Bold, key: "Mod-b", run: wrap("**") },
  { name: "italic", shape: Italic, key: "Mod-i", run: wrap("*") },
  { name: "link", shape: Link, key: "Mod-k", run: link },
  { name: "list", shape: List, key: "Mod-Shift-8", run: prefix("- ") },
  { name: "quote", shape: Quote, key: "Mod-Shift-.", run: prefix("> ") },
  { name: "code", shape: Code, key: "Mod-e", run: wrap("`") },
  { name: "math", shape: Sigma, key: "Mod-m", run: wrap("$") },
] as const;
