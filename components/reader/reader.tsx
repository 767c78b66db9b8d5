"use client";

import { useTranslations } from "next-intl";
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState, type MouseEvent } from "react";
import { flushSync } from "react-dom";
import { Place } from "@/components/discussion/context";
import { Button } from "@/components/ui/button";
import { Menu } from "@/components/ui/menu";
import { Link } from "@/components/ui/link";
import { Callout } from "@/components/ui/page";
import { paths, readPath } from "@/lib/core/paths";
import { holds, type Rect } from "@/lib/core/reader/geometry";
import type { ReaderView } from "@/lib/server/reader/read";
import { BoxTool } from "./box-tool";
import { Cited } from "./cited";
import { FIND_FIELD, FindBar } from "./find-bar";
import { focusPaper, PAPER_REGION } from "./focus-paper";
import { GUTTER, WIDEST_PAGE } from "./layout";
import { LinkPreview } from "./link-preview";
import { Margin } from "./margin";
import { MarkLayers, QuestionRail } from "./mark-layers";
import { NewThread } from "./new-thread";
import { Outline } from "./outline";
import { Panel, type Tab } from "./panel";
import { PickMenu } from "./pick-menu";
import { onPage, pageAround } from "./selection";
import { Tool } from "./tool";
import { PageField, ReaderBar, ZOOM_STEP, ZoomTools } from "./toolbar";
import { useMarks, type Mark } from "./use-marks";
import { usePickActions } from "./use-pick-actions";
import { usePicked } from "./use-picking";
import { useShortcuts } from "./use-shortcuts";
import { useThreadDrafts } from "./use-thread-drafts";
import { useViewer } from "./use-viewer";
import { currentOf, VersionActions, type Version } from "./versions";

interface ReaderProps {
  paper: ReaderView;
  shown: Version;
  canWrite: boolean;
  /** The place that a link from a write-up leads to. */
  at?: Rect;
  /** What a search found here. */
  find?: string;
}

const areaOf = ({ rects }: Mark) => rects.reduce((sum, { width, height }) => sum + width * height, 0);

export function Reader({ paper, shown, canWrite, at, find }: ReaderProps) {
  const t = useTranslations("reader");
  const { paperId, noteId, versions } = paper;
  const fileId = shown.id;
  const scroller = useRef<HTMLDivElement>(null);
  const { viewer, layers, page, matches, linkTarget, closeLink, state } = useViewer(scroller, paperId, shown);
  const marks = useMarks(paperId, fileId);
  const picking = usePicked(scroller);
  const { picked, pick } = picking;
  const { drafts, start, put, drop } = useThreadDrafts(paperId);
  const [activeId, setActiveId] = useState<string>();
  const [panel, setPanel] = useState<{ tab: Tab; isRaised?: boolean }>({ tab: "marks" });
  const [query, setQuery] = useState(find);
  const [isBoxing, setIsBoxing] = useState(false);
  const [isPaperLight, setIsPaperLight] = useState(false);
  const [linked, setLinked] = useState(at && { quote: null, rects: [at] });

  const outlined = useMemo(
    () => [
      ...drafts.map(({ starting }) => starting).filter((starting) => starting.fileId === fileId),
      picked?.quote === null ? picked : linked,
    ],
    [drafts, fileId, picked, linked],
  );

  function showThread(id?: string) {
    setActiveId(id);
    setPanel({ tab: "marks", isRaised: true });
  }

  const showPlace = useCallback(
    ({ id, rects: [first] }: Mark) => {
      setActiveId(id);
      if (first) viewer?.reveal(first);
    },
    [viewer],
  );

  const followAddress = useEffectEvent(() => {
    const target = location.hash.slice(1);
    const wantedPage = Number(/^page=(\d+)$/.exec(target)?.[1]);
    const mark = marks?.find(({ id }) => id === target);
    if (at) viewer?.reveal(at);
    else if (wantedPage) viewer?.scrollTo({ page: wantedPage, x: viewer.top().x, y: 0 });
    else if (mark) {
      showPlace(mark);
      showThread(mark.id);
    }
  });
  const isWaitingForMark = !marks && typeof location !== "undefined" && /^#(?!page=)/.test(location.hash);
  useEffect(() => {
    if (!viewer || isWaitingForMark) return;
    const follow = () => followAddress();
    queueMicrotask(follow);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [viewer, isWaitingForMark]);

  /** Of marks that overlap, the smallest. Another click goes on to the next. */
  function clickPaper({ target, clientX: x, clientY: y }: MouseEvent) {
    const pageElement = pageAround(target as Element);
    if ((target as Element).closest("a") || !getSelection()?.isCollapsed) return;
    pick(undefined);
    closeLink();
    setLinked(undefined);
    const point = pageElement && onPage(pageElement, { x, y, width: 0, height: 0 });
    const under = (marks ?? [])
      .filter(({ rects }) => point && rects.some((rect) => holds(rect, point)))
      .sort((one, other) => areaOf(one) - areaOf(other));
    const next = under[(under.findIndex(({ id }) => id === activeId) + 1) % under.length];
    if (next) showThread(next.id);
    else setActiveId(undefined);
  }

  const { actions, act } = usePickActions(picking, {
    paperId,
    fileId,
    noteId,
    canWrite,
    onStart(starting) {
      start(starting);
      showThread(undefined);
    },
    onHighlighted: setActiveId,
  });

  function stepThroughMarks(step: number) {
    const placed = marks?.filter(({ page }) => page) ?? [];
    const index = placed.findIndex(({ id }) => id === activeId);
    const next = placed.at(index < 0 ? Math.min(step, 0) : (index + step) % placed.length);
    if (!next) return;
    showPlace(next);
    flushSync(() => showThread(next.id));
    document.getElementById(next.id)?.focus({ preventScroll: true });
  }

  function openFind() {
    setQuery(query ?? "");
    document.getElementById(FIND_FIELD)?.focus();
  }

  function dismiss() {
    if (!linkTarget && !isBoxing && !picked) setQuery(undefined);
    if (!document.activeElement?.matches("textarea")) focusPaper();
    closeLink();
    setIsBoxing(false);
    pick(undefined);
  }

  useShortcuts({
    "/": openFind,
    "+": () => viewer?.zoom(ZOOM_STEP),
    "=": () => viewer?.zoom(ZOOM_STEP),
    "-": () => viewer?.zoom(1 / ZOOM_STEP),
    0: () => viewer?.fitTo("width"),
    1: () => viewer?.fitTo("column"),
    j: () => stepThroughMarks(1),
    k: () => stepThroughMarks(-1),
    b: () => setIsBoxing(!isBoxing),
    a: () => act("ask"),
    c: () => act("comment"),
    h: () => act("highlight"),
    w: () => act("toWriteUp"),
    Escape: dismiss,
  });

  return (
    <div
      data-light-paper={isPaperLight || undefined}
      // The paper has the focus from the start, which is worth showing only to one who uses keys.
      onKeyUp={({ currentTarget }) => (currentTarget.dataset.keyed = "")}
      className="reader flex h-dvh flex-col"
    >
      <ReaderBar {...paper}>
        <PageField viewer={viewer} page={page} pageCount={shown.pageCount} />
        <ZoomTools viewer={viewer} />
        <Tool
          icon="box"
          label={t("drawBox")}
          aria-pressed={isBoxing}
          onClick={() => setIsBoxing(!isBoxing)}
        />
        <Tool icon="search" label={t("find")} onClick={openFind} className="max-sm:hidden" />
        <Menu look="tool">
          <Button look="item" onClick={openFind} className="sm:hidden">
            {t("find")}
          </Button>
          <Button look="item" onClick={() => setIsPaperLight(!isPaperLight)} className="not-dark:hidden">
            {t(isPaperLight ? "darkPaper" : "lightPaper")}
          </Button>
          <VersionActions paper={paper} shown={shown} canWrite={canWrite} />
        </Menu>
      </ReaderBar>
      {query !== undefined && <FindBar viewer={viewer} query={query} matches={matches} onChange={setQuery} />}
      {currentOf(versions)?.id !== fileId && (
        <Callout tone="accent">
          {t("olderVersion")}{" "}
          <Link href={readPath(paperId, noteId ?? undefined)} className="link">
            {t("openCurrent")}
          </Link>
        </Callout>
      )}
      {state === "failed" && <Callout tone="danger">{t("failedToOpen")}</Callout>}

      <div className="flex min-h-0 flex-1 max-md:flex-col">
        <main id="main" className="relative min-h-0 min-w-0 flex-1 bg-wash">
          <div
            ref={scroller}
            id={PAPER_REGION}
            role="region"
            aria-label={t("paper")}
            tabIndex={0}
            autoFocus={!find}
            onClick={clickPaper}
            className="paper-scroller"
          >
            <div className="pdfViewer" />
            {state !== "painted" && (
              // eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already.
              <img
                src={paths.firstPage(fileId, "large")}
                alt=""
                fetchPriority="high"
                style={{
                  top: GUTTER,
                  width: `min(100% - ${2 * GUTTER}px, ${WIDEST_PAGE}px)`,
                  aspectRatio: shown.width / shown.height,
                }}
                className="first-page"
              />
            )}
          </div>
          <MarkLayers layers={layers} marks={marks} activeId={activeId} picked={outlined} />
          <QuestionRail marks={marks} pageCount={shown.pageCount} onPick={showPlace} />
          {isBoxing && (
            <BoxTool
              onDrawn={(box) => {
                setIsBoxing(false);
                pick({ quote: null, rects: [box] });
                focusPaper();
              }}
            />
          )}
          {picked && <PickMenu picked={picked} actions={actions} scroller={scroller} onAct={act} />}
          {viewer && linkTarget && <LinkPreview viewer={viewer} target={linkTarget} onClose={closeLink} />}
        </main>

        <Panel
          tab={panel.tab}
          isRaised={panel.isRaised ?? drafts.length > 0}
          markCount={marks?.length}
          onChange={(tab, isRaised) => setPanel({ tab, isRaised })}
        >
          <Place value={{ noteId: noteId ?? "", canWrite }}>
            <div hidden={panel.tab !== "marks"}>
              {drafts.map((draft) => (
                <NewThread
                  key={draft.name}
                  paperId={paperId}
                  noteId={noteId}
                  draft={draft}
                  onChange={(changed) => {
                    put(changed);
                    showThread(undefined);
                  }}
                  onClose={drop}
                  onPosted={showThread}
                />
              ))}
              <Margin paperId={paperId} marks={marks} activeId={activeId} onPick={showPlace} />
            </div>
          </Place>
          {panel.tab === "outline" && <Outline viewer={viewer} />}
          {panel.tab === "cited" && <Cited fileId={fileId} />}
        </Panel>
      </div>
    </div>
  );
}
