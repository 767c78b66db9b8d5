import { useTranslations } from "next-intl";
import type { PDFDocumentProxy, RenderTask } from "pdfjs-dist";
import { useEffect, useRef, useState, type CSSProperties } from "react";
import { columnOf } from "@/components/reader/columns";
import { styleOf } from "@/components/reader/mark-layers";
import type { Passage, Spot } from "@/lib/core/meeting/place";
import { neighboursOf, viewOf, type Column } from "@/lib/core/meeting/view";
import { spotOfClick } from "./spot";
import { useSize } from "./use-size";

/** Phones refuse a much larger canvas. */
const WIDEST_CANVAS = 2800;

interface PdfPageProps {
  pdf: PDFDocumentProxy;
  number: number;
  passage?: Passage;
  spot: Spot | null;
  onPoint?(spot: Spot | null): void;
}

/** A slide fits its frame, a paper's page is as wide as it, and a passage is enlarged to be read from the back. */
export function PdfPage({ pdf, number, passage, spot, onPoint }: PdfPageProps) {
  const t = useTranslations("meeting");
  const holder = useRef<HTMLDivElement>(null);
  const { width } = useSize(holder);
  const [aspect, setAspect] = useState(16 / 9);
  const [drawn, setDrawn] = useState<number>();

  useEffect(() => {
    let isWanted = true;
    let task: RenderTask | undefined;
    async function draw() {
      const page = await pdf.getPage(number);
      if (!isWanted) return;
      const whole = page.getViewport({ scale: 1 });
      setAspect(whole.width / whole.height);
      const viewport = page.getViewport({
        scale: Math.min(width * devicePixelRatio, WIDEST_CANVAS) / whole.width,
      });
      // Drawn aside, so that the room never sees half a page.
      const canvas = Object.assign(document.createElement("canvas"), {
        width: viewport.width,
        height: viewport.height,
      });
      task = page.render({ canvas, viewport });
      await task.promise;
      if (!isWanted) return;
      holder.current?.replaceChildren(canvas);
      setDrawn(number);
    }
    if (width) draw().catch(() => {});
    return () => {
      isWanted = false;
      task?.cancel();
    };
  }, [pdf, number, width]);

  const [column, setColumn] = useState<Column>({ x: 0, width: 1 });
  const isMarked = Boolean(passage?.rects.length);
  useEffect(() => {
    let isWanted = true;
    if (isMarked)
      pdf
        .getPage(number)
        .then(columnOf)
        .then(
          (found) => isWanted && setColumn(found),
          () => {},
        );
    return () => void (isWanted = false);
  }, [pdf, number, isMarked]);

  const view = passage && viewOf(passage, column);
  const hidden = view && neighboursOf(view, passage);
  const isDrawn = drawn === number;
  const style = {
    "--aspect": aspect,
    "--view-width": view && view.width + 0.02,
    "--view-height": view && view.height + 0.04,
    "--column": hidden && `inset(0 ${hidden.right * 100}% 0 ${hidden.left * 100}%)`,
  };
  return (
    <div
      style={style as CSSProperties}
      data-fit={view ? "passage" : aspect < 1 ? "width" : "whole"}
      onClick={onPoint && ((event) => onPoint(spotOfClick(event, event.currentTarget, number)))}
      className={`pdf-page ${onPoint ? "cursor-crosshair" : ""}`}
    >
      <div
        ref={holder}
        role="img"
        aria-label={drawn ? t("pageOf", { page: drawn, count: pdf.numPages }) : t("opening")}
        className="size-full"
      />
      {view && <i className="passage" style={styleOf(view)} />}
      {isDrawn &&
        passage?.rects.map(
          (rect, index) =>
            rect.page === number && (
              <i
                key={index}
                className="highlight"
                data-box={rect.height > 0.04 || undefined}
                style={styleOf(rect)}
              />
            ),
        )}
      {isDrawn && spot?.part === number && (
        <i className="spot" style={{ left: `${spot.x * 100}%`, top: `${spot.y * 100}%` }} />
      )}
    </div>
  );
}
