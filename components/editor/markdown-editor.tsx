import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef } from "react";
import { Icon, Shape } from "@/components/ui/icon";
import { FORMATS } from "./commands";
import { titleCompletion } from "./completion";
import { liveText } from "./live/binding";
import type { TextSession } from "./live/session";
import { destroyAfterInserting, insertFiles, pasteAndDrop, type Attach } from "./paste";
import { theme } from "./theme";

interface MarkdownEditorProps {
  session: TextSession;
  /** Gets how far down the text has been scrolled, from 0 to 1. */
  onScroll(share: number): void;
  attach: Attach;
}

const tool =
  "grid h-11 flex-1 place-items-center rounded-md text-soft -outline-offset-2 hover:bg-wash sm:size-9 sm:flex-none";

export function MarkdownEditor(props: MarkdownEditorProps) {
  const { session } = props;
  const t = useTranslations("editor");
  const host = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useEffectEvent(() => ({ ...props, t }));

  useEffect(() => {
    const { t } = latest();
    const editor = new EditorView({
      parent: host.current ?? undefined,
      doc: session.writer.text,
      extensions: [
        liveText(session),
        history(),
        // Ctrl-Enter is left for Done.
        keymap.of(
          [
            ...FORMATS.filter((format) => "key" in format),
            ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
            ...historyKeymap,
          ].map((binding) => ({ ...binding, stopPropagation: true })),
        ),
        pasteAndDrop((file) => latest().attach(file)),
        markdown({ base: markdownLanguage, completeHTMLTags: false }),
        titleCompletion,
        theme,
        placeholder(t("placeholder")),
        EditorView.lineWrapping,
        // Keeps the caret clear of the bar that holds Done.
        EditorView.scrollMargins.of(() => ({ bottom: 72 })),
        EditorView.contentAttributes.of({ "aria-label": t("text"), spellcheck: "true", tabindex: "0" }),
      ],
    });
    const { scrollDOM } = editor;
    scrollDOM.addEventListener("scroll", () =>
      latest().onScroll(scrollDOM.scrollTop / (scrollDOM.scrollHeight - scrollDOM.clientHeight)),
    );
    view.current = editor;
    // On a phone, the keyboard would cover the page unasked.
    if (document.activeElement === document.body && matchMedia("(pointer: fine)").matches) editor.focus();
    return () => destroyAfterInserting(editor);
  }, [session]);

  function format(run: (typeof FORMATS)[number]["run"]) {
    if (view.current) run(view.current);
    view.current?.focus();
  }

  function attachPicked(input: HTMLInputElement) {
    if (view.current) insertFiles(view.current, [...(input.files ?? [])], props.attach);
    input.value = "";
  }

  return (
    <div className="flex h-full flex-col overflow-hidden rounded-lg border border-edge bg-raised has-[.cm-focused]:border-accent has-[.cm-focused]:ring-1 has-[.cm-focused]:ring-accent">
      <div role="group" aria-label={t("toolbar")} className="flex shrink-0 overflow-x-auto border-b p-0.5">
        {FORMATS.map(({ name, shape, run }) => (
          <button
            key={name}
            type="button"
            aria-label={t(name)}
            title={t(name)}
            onClick={() => format(run)}
            className={tool}
          >
            <Shape of={shape} />
          </button>
        ))}
        <button
          type="button"
          aria-label={t("insertImage")}
          title={t("insertImage")}
          onClick={() => picker.current?.click()}
          className={tool}
        >
          <Icon name="image" />
        </button>
        <input
          ref={picker}
          type="file"
          accept="image/*"
          multiple
          hidden
          onChange={(event) => attachPicked(event.target)}
        />
      </div>
      <div ref={host} className="min-h-0 flex-1" />
    </div>
  );
}
