import { useState, type PointerEvent } from "react";
import { tidy, type Rect } from "@/lib/core/reader/geometry";
import { onPage, pageAround } from "./selection";

/** In pixels. Anything smaller was a tap. */
const SMALLEST = 10;

interface Drag {
  page: HTMLElement;
  from: { x: number; y: number };
  box: Omit<Rect, "page">;
}

/** Lies over the paper while a box is drawn on it, by mouse or finger. */
export function BoxTool({ onDrawn }: { onDrawn(box: Rect): void }) {
  const [drag, setDrag] = useState<Drag>();

  function begin({ clientX: x, clientY: y, currentTarget, pointerId }: PointerEvent) {
    const page = document.elementsFromPoint(x, y).map(pageAround).find(Boolean);
    if (!page) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ page, from: { x, y }, box: { x, y, width: 0, height: 0 } });
  }

  function stretched({ page, from }: Drag, { clientX, clientY }: PointerEvent) {
    const { left, right, top, bottom } = page.getBoundingClientRect();
    const x = Math.max(left, Math.min(right, clientX));
    const y = Math.max(top, Math.min(bottom, clientY));
    return {
      x: Math.min(x, from.x),
      y: Math.min(y, from.y),
      width: Math.abs(x - from.x),
      height: Math.abs(y - from.y),
    };
  }

  function end(event: PointerEvent) {
    setDrag(undefined);
    const box = drag && stretched(drag, event);
    if (box && Math.min(box.width, box.height) >= SMALLEST) onDrawn(tidy(onPage(drag.page, box)));
  }

  return (
    <div
      className="absolute inset-0 z-10 cursor-crosshair touch-none select-none"
      onPointerDown={begin}
      onPointerMove={(event) => drag && setDrag({ ...drag, box: stretched(drag, event) })}
      onPointerUp={end}
      onPointerCancel={() => setDrag(undefined)}
    >
      {drag && (
        <div
          style={{ left: drag.box.x, top: drag.box.y, width: drag.box.width, height: drag.box.height }}
          className="fixed rounded-sm border-2 border-accent bg-accent/10"
        />
      )}
    </div>
  );
}
