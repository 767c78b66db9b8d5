import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import { tidy, type Rect } from "@/lib/core/reader/geometry";
import { onPage, pageAround } from "./selection";

/** In pixels. Anything smaller was a tap. */
const SMALLEST = 10;
const KEY_STEP = 12;
const FIRST_SIZE = 120;

interface Point {
  x: number;
  y: number;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Two opposite corners, on the screen. */
interface Drawing {
  page: HTMLElement;
  from: Point;
  to: Point;
}

function boxOf({ page, from, to }: Drawing) {
  const { left, right, top, bottom } = page.getBoundingClientRect();
  const [x = 0, farX = 0] = [from.x, to.x]
    .map((x) => Math.max(left, Math.min(right, x)))
    .sort((a, b) => a - b);
  const [y = 0, farY = 0] = [from.y, to.y]
    .map((y) => Math.max(top, Math.min(bottom, y)))
    .sort((a, b) => a - b);
  return { x, y, width: farX - x, height: farY - y };
}

function startAt(from: Point, size = 0) {
  const page = document.elementsFromPoint(from.x, from.y).map(pageAround).find(Boolean);
  return page ? { page, from, to: { x: from.x + size, y: from.y + size } } : undefined;
}

/** Lies over the paper while a box is drawn on it, by mouse, finger or arrow keys. */
export function BoxTool({ onDrawn }: { onDrawn(box: Rect): void }) {
  const t = useTranslations("reader");
  const layer = useRef<HTMLDivElement>(null);
  const [drawing, setDrawing] = useState<Drawing>();
  useEffect(() => layer.current?.focus(), []);

  function finish(drawn: Drawing | undefined) {
    setDrawing(undefined);
    const box = drawn && boxOf(drawn);
    if (box && Math.min(box.width, box.height) >= SMALLEST) onDrawn(tidy(onPage(drawn.page, box)));
  }

  function begin({ clientX: x, clientY: y, currentTarget, pointerId }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    setDrawing(startAt({ x, y }));
  }

  const stretched = ({ clientX: x, clientY: y }: PointerEvent) => drawing && { ...drawing, to: { x, y } };

  function press(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (event.key === "Enter") finish(drawing);
    if (!arrow) return;
    const stepped = ({ x, y }: Point) => ({ x: x + arrow.x * KEY_STEP, y: y + arrow.y * KEY_STEP });
    if (drawing) {
      const { from, to } = drawing;
      return setDrawing({ ...drawing, from: event.shiftKey ? from : stepped(from), to: stepped(to) });
    }
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
    const third = { x: x + width / 2 - FIRST_SIZE / 2, y: y + height / 3 };
    // The first place may be the gap between two pages.
    setDrawing(startAt(third, FIRST_SIZE) ?? startAt({ ...third, y: third.y + FIRST_SIZE }, FIRST_SIZE));
  }

  const box = drawing && boxOf(drawing);
  return (
    <div
      ref={layer}
      role="application"
      aria-label={t("boxKeys")}
      tabIndex={0}
      className="group absolute inset-0 z-10 cursor-crosshair touch-none outline-none select-none"
      onKeyDown={press}
      onPointerDown={begin}
      onPointerMove={(event) => event.buttons && setDrawing(stretched(event))}
      onPointerUp={(event) => finish(stretched(event))}
      onPointerCancel={() => setDrawing(undefined)}
    >
      <p className="mx-auto mt-3 hidden w-fit rounded-lg bg-ink px-3 py-1.5 text-sm text-page group-focus-visible:block">
        {t("boxKeys")}
      </p>
      {box && (
        <div
          style={{ left: box.x, top: box.y, width: box.width, height: box.height }}
          className="fixed rounded-sm border-2 border-accent bg-accent/10"
        />
      )}
    </div>
  );
}
