import { useTranslations } from "next-intl";
import { useEffect, type KeyboardEvent } from "react";
import { Button } from "@/components/ui/button";
import { isComposing } from "@/components/ui/keys";
import { Tool } from "./tool";
import type { Viewer } from "./viewer";

export const FIND_FIELD = "find-in-paper";

interface FindBarProps {
  viewer?: Viewer;
  query: string;
  matches: { current: number; total: number };
  /** Undefined closes it. */
  onChange(query?: string): void;
}

/** Makes the current match the selection, which is how a passage is marked by keyboard. */
function selectMatch() {
  const parts = document.querySelectorAll(".textLayer .highlight.selected");
  const first = parts[0]?.firstChild;
  const last = parts[parts.length - 1]?.lastChild;
  if (first && last) getSelection()?.setBaseAndExtent(first, 0, last, last.textContent?.length ?? 0);
}

export function FindBar({ viewer, query, matches, onChange }: FindBarProps) {
  const t = useTranslations();
  useEffect(() => viewer?.find(query), [viewer, query]);
  useEffect(() => () => viewer?.find(""), [viewer]);

  function stepOnEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && !isComposing(event.nativeEvent))
      viewer?.find(query, event.shiftKey ? "previous" : "next");
  }

  return (
    <div role="search" className="flex items-center gap-1 border-b px-2 py-1 sm:justify-end">
      <input
        id={FIND_FIELD}
        autoFocus={!query}
        aria-label={t("reader.find")}
        placeholder={t("reader.find")}
        value={query}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={stepOnEnter}
        className="control sm:w-64"
      />
      <span role="status" className="px-1 text-sm whitespace-nowrap text-faint tabular-nums">
        {query && `${matches.current} / ${matches.total}`}
      </span>
      <Tool icon="up" label={t("reader.previousMatch")} onClick={() => viewer?.find(query, "previous")} />
      <Tool icon="down" label={t("reader.nextMatch")} onClick={() => viewer?.find(query, "next")} />
      <Button look="quiet" className="mx-1 max-sm:hidden" disabled={!matches.total} onClick={selectMatch}>
        {t("reader.selectMatch")}
      </Button>
      <Tool icon="close" label={t("common.close")} onClick={() => onChange(undefined)} />
    </div>
  );
}
