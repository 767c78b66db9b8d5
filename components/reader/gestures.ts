/** pdf.js rounds a scale to hundredths, so a smaller step would be lost. */
const SMALLEST_STEP = 0.03;

/** Zooms the paper, and not the whole page, at a pinch on a screen or a trackpad. */
export function watchZoomGestures(
  element: HTMLElement,
  zoom: (factor: number, origin: [number, number]) => void,
  signal: AbortSignal,
) {
  let unused = 1;
  function zoomBy(factor: number, origin: [number, number]) {
    unused *= factor;
    if (Math.abs(unused - 1) < SMALLEST_STEP) return;
    zoom(unused, origin);
    unused = 1;
  }

  function turnWheel(event: WheelEvent) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-20, Math.min(20, event.deltaY)) / 100), [event.clientX, event.clientY]);
  }

  let lastSpread = 0;
  function moveFingers(event: TouchEvent) {
    const [one, other] = event.touches;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle: [number, number] = [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
    if (event.type === "touchmove" && lastSpread) zoomBy(spread / lastSpread, middle);
    lastSpread = spread;
  }

  const options = { signal, passive: false };
  element.addEventListener("wheel", turnWheel, options);
  element.addEventListener("touchstart", moveFingers, options);
  element.addEventListener("touchmove", moveFingers, options);
}
