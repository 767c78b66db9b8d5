import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type RefObject } from "react";
import type { Fit, Point, Viewer } from "./viewer";

interface Position extends Point {
  zoom: Fit | number;
}

/** By paper, so that a new version opens at about the same place. */
const keyOf = (paperId: string) => `reading:${paperId}`;

// Storage can be full or switched off, and reading must go on regardless.
function lastPosition(paperId: string): Position | undefined {
  try {
    return JSON.parse(localStorage.getItem(keyOf(paperId)) ?? "");
  } catch {
    return undefined;
  }
}

function remember(paperId: string, position: Position) {
  try {
    localStorage.setItem(keyOf(paperId), JSON.stringify(position));
  } catch {}
}

/** Opens a version in the container, where this browser last left it. */
export function useViewer(
  container: RefObject<HTMLDivElement | null>,
  paperId: string,
  { url, size }: { url: string; size: number },
) {
  const [viewer, setViewer] = useState<Viewer>();
  const [layers, setLayers] = useState(new Map<number, HTMLElement>());
  const [page, setPage] = useState(1);
  const [matches, setMatches] = useState({ current: 0, total: 0 });
  const [linkTarget, setLinkTarget] = useState<Point>();
  const [state, setState] = useState<"opening" | "painted" | "failed">("opening");

  const t = useTranslations("reader");
  const nameOf = useEffectEvent((page: number) => t("page", { page }));
  const moved = useEffectEvent((top: Point) => {
    if (!viewer) return;
    setPage(viewer.currentPage());
    remember(paperId, { ...top, zoom: viewer.zoomLevel() });
  });

  useEffect(() => {
    const closed = new AbortController();
    async function open(element: HTMLDivElement) {
      const { openViewer } = await import("./viewer");
      if (closed.signal.aborted) return;
      const events = {
        layers: setLayers,
        moved: (top: Point) => moved(top),
        nameOf: (page: number) => nameOf(page),
        found: setMatches,
        linkFollowed: setLinkTarget,
        painted: () => setState("painted"),
      };
      const opened = await openViewer(element, { url, size }, events, closed.signal);
      const position = lastPosition(paperId);
      if (position) await opened.setZoomLevel(position.zoom);
      if (position) opened.scrollTo(position);
      setPage(opened.currentPage());
      setViewer(opened);
    }
    if (container.current) open(container.current).catch(() => closed.signal.aborted || setState("failed"));
    return () => closed.abort();
  }, [container, paperId, url, size]);

  return { viewer, layers, page, matches, linkTarget, closeLink: () => setLinkTarget(undefined), state };
}
