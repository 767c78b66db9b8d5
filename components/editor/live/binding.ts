// Ties a CodeMirror view to a live text.
import { Annotation, ChangeSet, EditorState, Transaction } from "@codemirror/state";
import { ViewPlugin, type EditorView, type ViewUpdate } from "@codemirror/view";
import { changesBetween, isStorable, moveCursor, textOf } from "@/lib/core/texts/changes";
import { cursorLayer } from "./cursors";
import type { TextSession, Watcher } from "./session";

const fromElsewhere = Annotation.define<true>();
/** How often to look whether an input method has let go. Korean begins its next syllable in the same instant. */
const COMPOSITION_CHECK_MS = 40;

class Binding implements Watcher {
  /** Leads from the view's text to the session's. A change under an input method would garble its word, so it waits here. */
  private held: ChangeSet;
  private readonly unwatch: () => void;
  private waiting?: ReturnType<typeof setTimeout>;
  private isDestroyed = false;

  constructor(
    private readonly view: EditorView,
    private readonly session: TextSession,
  ) {
    this.held = ChangeSet.empty(view.state.doc.length);
    this.unwatch = session.watch(this);
  }

  get peers() {
    const back = this.held.invert(this.view.state.doc);
    return this.session.writer.peers.map((peer) => moveCursor(peer, back));
  }

  onChange(changes: ChangeSet) {
    this.held = this.held.compose(changes);
  }

  onNews() {
    // The view may be in the middle of an update.
    queueMicrotask(() => this.release());
  }

  update(update: ViewUpdate) {
    const own = update.transactions.filter((transaction) => !transaction.annotation(fromElsewhere));
    const typed = own.filter(({ docChanged }) => docChanged);
    for (const { changes } of typed) {
      // A word goes on before whatever a colleague has put at its end.
      const moved = changes.map(this.held, true);
      this.held = this.held.map(changes);
      this.session.type(moved, this);
    }
    if (!this.view.hasFocus || !(update.focusChanged || own.some(({ selection }) => selection))) return;
    const { anchor, head } = update.state.selection.main;
    const byTyping = typed.length > 0 && typed.every((transaction) => transaction.isUserEvent("input.type"));
    this.session.point(moveCursor({ anchor, head }, this.held), byTyping);
  }

  destroy() {
    this.isDestroyed = true;
    this.unwatch();
  }

  private release() {
    if (this.isDestroyed) return;
    clearTimeout(this.waiting);
    if (this.view.compositionStarted) {
      this.waiting = setTimeout(() => this.release(), COMPOSITION_CHECK_MS);
      return;
    }
    const changes = this.held;
    this.held = ChangeSet.empty(changes.newLength);
    this.view.dispatch({
      changes,
      filter: false,
      annotations: [fromElsewhere.of(true), Transaction.addToHistory.of(false), Transaction.remote.of(true)],
    });
  }
}

/** Mends what the server would refuse, such as half an emoji from a paste, so that it never holds up the rest. */
const storable = (isOneLine: boolean) =>
  EditorState.transactionFilter.of((transaction) => {
    const { changes, startState, docChanged } = transaction;
    if (!docChanged || (isStorable(changes, startState.doc) && !(isOneLine && transaction.newDoc.lines > 1)))
      return transaction;
    const text = transaction.newDoc.toString().toWellFormed().replaceAll("\0", "\ufffd");
    return {
      changes: changesBetween(startState.doc, textOf(isOneLine ? text.replaceAll("\n", " ") : text)),
      selection: transaction.newSelection,
      userEvent: transaction.annotation(Transaction.userEvent),
    };
  });

/** The view must start from `session.writer.text`. */
export function liveText(session: TextSession, { isOneLine = false } = {}) {
  const binding = ViewPlugin.define((view) => new Binding(view, session));
  return [binding, storable(isOneLine), cursorLayer((view) => view.plugin(binding)?.peers ?? [])];
}
