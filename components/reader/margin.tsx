import { useTranslations } from "next-intl";
import { memo, use, useEffect, useRef, useState } from "react";
import { Composer } from "@/components/discussion/composer";
import { Place } from "@/components/discussion/context";
import { useOpening } from "@/components/discussion/draft-key";
import { Thread } from "@/components/discussion/question";
import { useShownQuestion } from "@/components/discussion/shown";
import { catchUp } from "@/components/live/channel";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Link } from "@/components/ui/link";
import { toast } from "@/components/ui/toast";
import { paths, withQuery } from "@/lib/core/paths";
import { focusPaper } from "./focus-paper";
import { toneOf, type Mark } from "./use-marks";

function Highlight({ mark: { id, note } }: { mark: Mark }) {
  const t = useTranslations();
  const draftName = `note-${id}`;
  const editing = useOpening(draftName);
  const [previous, setPrevious] = useState(note);
  if (!editing.isOpen && previous !== note) setPrevious(note);

  async function remove() {
    // The entry can be gone before the reply is here.
    focusPaper();
    const { result, failure } = await call("mark.remove", { id });
    toast(
      failure
        ? { failure }
        : { text: t("reader.highlightRemoved"), undo: { operation: "mark.add", input: result } },
    );
    await catchUp();
  }

  if (editing.isOpen) {
    const save = ({ body }: { body: string }) => call("mark.edit", { id, note: body, previous });
    return (
      <Composer
        name={draftName}
        label={t("reader.note")}
        submitLabel={t("common.save")}
        original={previous}
        send={save}
        opening={editing}
      />
    );
  }
  return (
    <>
      <p className="whitespace-pre-wrap">{note}</p>
      <div className="byline">
        <span>{t("reader.onlyYou")}</span>
        <Button look="quiet" onClick={editing.open}>
          {t(note ? "common.edit" : "reader.addNote")}
        </Button>
        <Button look="quiet" onClick={remove}>
          {t("common.delete")}
        </Button>
      </div>
    </>
  );
}

function MarkThread({
  question,
  noteId = "",
}: Pick<Mark, "noteId"> & { question: NonNullable<Mark["question"]> }) {
  return (
    <Place value={{ ...use(Place), noteId }}>
      <Thread question={useShownQuestion(question)} />
    </Place>
  );
}

const SCROLL_KEY = /^(Arrow|Page| $)/;

interface EntryProps {
  paperId: string;
  mark: Mark;
  isActive: boolean;
  onPick(mark: Mark): void;
}

const Entry = memo(
  function Entry({ paperId, mark, isActive, onPick }: EntryProps) {
    const t = useTranslations("reader");
    const { id, quote, page, foundIn, wasLookedFor, question } = mark;
    const hasFigure = !quote && Boolean(page ?? foundIn);
    const element = useRef<HTMLLIElement>(null);
    useEffect(() => void (isActive && element.current?.scrollIntoView({ block: "nearest" })), [isActive]);

    return (
      <li
        ref={element}
        id={id}
        tabIndex={-1}
        aria-current={isActive || undefined}
        data-tone={toneOf(mark)}
        onClick={({ target }) =>
          (target as Element).closest("a, button, form") || !getSelection()?.isCollapsed || onPick(mark)
        }
        // The keys that scroll go on scrolling the paper.
        onKeyDown={({ key, target }) => target === element.current && SCROLL_KEY.test(key) && focusPaper()}
        className="margin-entry"
      >
        <button type="button" onClick={() => onPick(mark)} className="margin-quote">
          <span className="line-clamp-2">
            {page && <b>{t("page", { page })} </b>}
            {quote ?? (!hasFigure && t("box"))}
          </span>
          {/* eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already. */}
          {hasFigure && <img src={paths.figure(id)} alt={t("box")} loading="lazy" className="figure-cut" />}
        </button>
        {!page && (
          <p className="mb-1 text-sm text-faint">
            {t(foundIn && !wasLookedFor ? "madeElsewhere" : "notPlaced")}{" "}
            {foundIn && (
              <Link href={`${withQuery(paths.read(paperId), { version: foundIn })}#${id}`} className="link">
                {t("openItsVersion")}
              </Link>
            )}
          </p>
        )}
        {question ? <MarkThread question={question} noteId={mark.noteId} /> : <Highlight mark={mark} />}
      </li>
    );
  },
  // Each update brings every mark anew, and few of them have changed.
  (before, after) =>
    before.isActive === after.isActive &&
    before.onPick === after.onPick &&
    JSON.stringify(before.mark) === JSON.stringify(after.mark),
);

/** Entries are added this many at a time, so that a crowded margin never makes the paper stutter. */
const STEP = 30;

export const Margin = memo(function Margin({
  marks,
  activeId,
  ...shared
}: Pick<EntryProps, "paperId" | "onPick"> & { marks?: Mark[]; activeId?: string }) {
  const t = useTranslations("reader");
  const [count, setCount] = useState(STEP);
  const hasMore = count < (marks?.length ?? 0);
  useEffect(() => {
    const timer = hasMore ? setTimeout(() => setCount(count + STEP), 50) : undefined;
    return () => clearTimeout(timer);
  }, [count, hasMore]);

  if (marks?.length === 0) return <p className="reader-hint">{t("noMarks")}</p>;
  return (
    <ul className="divide-y">
      {marks?.slice(0, count).map((mark) => (
        <Entry key={mark.id} mark={mark} isActive={mark.id === activeId} {...shared} />
      ))}
    </ul>
  );
});
