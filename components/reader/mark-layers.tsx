import { memo } from "react";
import { createPortal } from "react-dom";
import type { Rect } from "@/lib/core/reader/geometry";
import type { Picked } from "./selection";
import { toneOf, type Mark } from "./use-marks";

const percent = (share: number) => `${share * 100}%`;

export const styleOf = ({ x, y, width, height }: Rect) => ({
  left: percent(x),
  top: percent(y),
  width: percent(width),
  height: percent(height),
});

interface ShapesProps extends Picked {
  page: number;
  tone: string;
  id?: string;
  isActive?: boolean;
}

function Shapes({ page, rects, quote, tone, id, isActive }: ShapesProps) {
  return rects.map(
    (rect, index) =>
      rect.page === page && (
        <i
          key={index}
          style={styleOf(rect)}
          data-mark={id}
          data-tone={tone}
          data-box={!quote || undefined}
          data-active={isActive || undefined}
        />
      ),
  );
}

interface MarkLayersProps {
  layers: Map<number, HTMLElement>;
  marks?: Mark[];
  activeId?: string;
  /** What is being asked about, or what a link led to. */
  picked: (Picked | undefined)[];
}

/** Paints the marks on the pages that are drawn. They take no clicks, so that the text under them can be selected. */
export const MarkLayers = memo(function MarkLayers({
  layers,
  marks = [],
  activeId,
  picked,
}: MarkLayersProps) {
  return [...layers].map(([page, layer]) =>
    createPortal(
      <>
        {marks
          .filter(({ rects }) => rects.some((rect) => rect.page === page))
          .map((mark) => (
            <Shapes key={mark.id} {...mark} page={page} tone={toneOf(mark)} isActive={mark.id === activeId} />
          ))}
        {picked.map(
          (place, index) => place && <Shapes key={index} {...place} page={page} tone="open" isActive />,
        )}
      </>,
      layer,
      String(page),
    ),
  );
});

/** Beside the scrollbar: where the questions gather. One that many have seconded is longer. */
export const QuestionRail = memo(function QuestionRail({
  marks = [],
  pageCount,
  onPick,
}: {
  marks?: Mark[];
  pageCount: number;
  onPick(mark: Mark): void;
}) {
  return (
    // The margin lists the same, for the keyboard.
    <div aria-hidden className="question-rail">
      {marks.map((mark) => {
        const [first] = mark.rects;
        if (!first || !mark.question || mark.question.isComment) return null;
        const style = {
          top: percent((first.page - 1 + first.y) / pageCount),
          width: Math.min(8 + 3 * mark.question.seconds, 20),
        };
        return <i key={mark.id} style={style} data-tone={toneOf(mark)} onClick={() => onPick(mark)} />;
      })}
    </div>
  );
});
