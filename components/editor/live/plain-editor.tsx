import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorView, keymap, placeholder as hint } from "@codemirror/view";
import { clsx } from "clsx";
import { useEffect, useEffectEvent, useRef } from "react";
import { liveText } from "./binding";
import type { TextSession } from "./session";

const theme = EditorView.theme({
  "&": { minWidth: 0 },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5", flexGrow: 1, overflow: "visible" },
  ".cm-content": { padding: 0, caretColor: "var(--color-ink)", outline: "none" },
  ".cm-placeholder": { color: "var(--color-faint)" },
  ".cm-line": { padding: 0 },
});

interface PlainEditorProps {
  /** Without one it is an empty box of the same size. */
  session: TextSession | undefined;
  label: string;
  placeholder?: string;
  isOneLine?: boolean;
  /** Takes the focus with each new text, unless another field has it. */
  autoFocus?: boolean;
  className?: string;
}

/** A live text that looks and behaves like an ordinary field. */
export function PlainEditor({
  session,
  label,
  placeholder = "",
  isOneLine = false,
  autoFocus,
  className,
}: PlainEditorProps) {
  const host = useRef<HTMLDivElement>(null);
  const offerFocus = useEffectEvent((view: EditorView) => {
    if (!autoFocus || document.activeElement?.matches(":read-write")) return;
    view.focus();
    view.dispatch({ scrollIntoView: true });
  });
  useEffect(() => {
    if (!session || !host.current) return;
    const { text } = session.writer;
    const view = new EditorView({
      parent: host.current,
      doc: text,
      selection: { anchor: text.length },
      extensions: [
        liveText(session, { isOneLine }),
        history(),
        keymap.of([{ key: "Enter", run: () => isOneLine }, ...standardKeymap, ...historyKeymap]),
        theme,
        placeholder ? hint(placeholder) : [],
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-multiline": String(!isOneLine),
          spellcheck: "true",
        }),
      ],
    });
    offerFocus(view);
    return () => view.destroy();
  }, [session, label, placeholder, isOneLine]);

  return (
    <div
      ref={host}
      className={clsx(
        "control grid focus-within:border-accent focus-within:ring-1 focus-within:ring-accent",
        isOneLine && "items-center",
        className,
      )}
    />
  );
}
