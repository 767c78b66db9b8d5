import { useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from "react";
import type { Place } from "@/lib/core/meeting/place";

const REPORT_MS = 120;

const roomIn = ({ scrollHeight, clientHeight }: HTMLElement) => scrollHeight - clientHeight;

const shareScrolled = (frame: HTMLElement) =>
  Math.min(1, Math.max(0, frame.scrollTop / (roomIn(frame) || 1)));

/** Where a step up or down leads, or undefined at the edge. `most` is for a screen that is taller than the room's. */
export function scrollAfterStep(frame: HTMLElement, { scroll }: Place, by: 1 | -1, most: number) {
  const from = scroll ?? shareScrolled(frame);
  if (roomIn(frame) < 8 || (by > 0 ? from > 0.99 : from < 0.01)) return undefined;
  return Math.min(1, Math.max(0, from + by * Math.min(most, (0.85 * frame.clientHeight) / roomIn(frame))));
}

/** How far the frame must scroll to have an element in its middle. `scrollIntoView` would move a phone's page too. */
function wayTo(frame: HTMLElement, element: Element) {
  const outer = frame.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  return {
    left: inner.left + inner.width / 2 - outer.left - outer.width / 2,
    top: inner.top + Math.min(inner.height, outer.height) / 2 - outer.top - outer.height / 2,
  };
}

interface FrameProps {
  ref: RefObject<HTMLDivElement | null>;
  label: string;
  place: Place;
  /** Given for the leader, whose scrolling the room follows. */
  onScroll?(scroll: number): void;
  children: ReactNode;
}

/** The window onto a sheet. It keeps in view what the place names: a scroll, else `.passage`, and always `.spot`. */
export function Frame({ ref, label, place, onScroll, children }: FrameProps) {
  const own = useRef<{ top: number; reported?: number; timer?: ReturnType<typeof setTimeout> }>({ top: 0 });

  const align = useEffectEvent(() => {
    const frame = ref.current;
    if (!frame) return;
    const passage = frame.querySelector(".passage");
    if (passage) frame.scrollBy(wayTo(frame, passage));
    if (place.scroll !== null || !passage) frame.scrollTop = (place.scroll ?? 0) * roomIn(frame);
    const spot = frame.querySelector(".spot");
    const way = spot && wayTo(frame, spot);
    if (
      way &&
      Math.max(Math.abs(way.top) / frame.clientHeight, Math.abs(way.left) / frame.clientWidth) > 0.48
    )
      frame.scrollBy(way);
    own.current.top = frame.scrollTop;
  });

  const view = JSON.stringify({ ...place, scroll: null });
  useEffect(() => {
    // The leader's own scrolling comes back a moment later, when they may have scrolled on.
    if (place.scroll === own.current.reported) return;
    clearTimeout(own.current.timer);
    own.current = { top: own.current.top };
    align();
  }, [view, place.scroll]);

  // A sheet arrives, and takes its size, after the place does.
  useEffect(() => {
    const frame = ref.current;
    if (!frame) return;
    const resizes = new ResizeObserver(() => align());
    const changes = new MutationObserver(() => align());
    resizes.observe(frame);
    changes.observe(frame, { subtree: true, childList: true, attributeFilter: ["style"] });
    return () => {
      resizes.disconnect();
      changes.disconnect();
      clearTimeout(own.current.timer);
    };
  }, [ref]);

  function report(frame: HTMLElement) {
    if (!onScroll || Math.abs(frame.scrollTop - own.current.top) < 1) return;
    clearTimeout(own.current.timer);
    own.current.timer = setTimeout(() => {
      own.current = { top: frame.scrollTop, reported: shareScrolled(frame) };
      onScroll(shareScrolled(frame));
    }, REPORT_MS);
  }

  return (
    <div
      ref={ref}
      role="region"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget }) => report(currentTarget)}
      className="sheet-frame"
    >
      {children}
    </div>
  );
}
