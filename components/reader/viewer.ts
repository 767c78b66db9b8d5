// pdf.js's viewer, in the terms that the reader speaks. Load this module with `await import()`.
// The viewer's code looks for the library in a global, so the order of these two matters.
import { ASSETS, openPdf } from "./pdfjs";
import {
  EventBus,
  LinkTarget,
  PDFFindController,
  PDFLinkService,
  PDFViewer,
} from "pdfjs-dist/legacy/web/pdf_viewer.mjs";
import "pdfjs-dist/legacy/web/pdf_viewer.css";
import type { PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist";
import type { Rect } from "@/lib/core/reader/geometry";
import { columnOf } from "./columns";
import { watchZoomGestures } from "./gestures";
import { GUTTER, WIDEST_PAGE } from "./layout";

export type Destination = string | unknown[];
export type Fit = "width" | "column";
export type Point = Pick<Rect, "page" | "x" | "y">;

export interface ViewerEvents {
  /** The elements that lie over the pages that are drawn, by page. */
  layers(layers: Map<number, HTMLElement>): void;
  moved(top: Point): void;
  found(matches: { current: number; total: number }): void;
  linkFollowed(target: Point): void;
  /** What a screen reader calls a page. */
  nameOf(page: number): string;
  painted(): void;
}

/** A smaller file is fetched whole, so that the browser can cache it. */
const WORTH_RANGES = 20e6;
const PIXELS_PER_POINT = 96 / 72;
const CLOSE_AFTER_MS = 2000;
const REDRAW_AFTER_MS = 250;
/** Forms in a PDF are drawn, and cannot be filled in. */
const DRAW_ANNOTATIONS = 1;
const NO_EDITING = -1;

async function pointOf(pdf: PDFDocumentProxy, destination: Destination): Promise<Point | undefined> {
  const explicit = typeof destination === "string" ? await pdf.getDestination(destination) : destination;
  if (!explicit) return undefined;
  const [reference, { name }, ...at] = explicit;
  const page = (typeof reference === "number" ? reference : await pdf.getPageIndex(reference)) + 1;
  const viewport = (await pdf.getPage(page)).getViewport({ scale: 1 });
  const [left, top] =
    name === "XYZ" ? at : name === "FitR" ? [at[0], at[3]] : [0, name.endsWith("H") ? at[0] : null];
  if (typeof top !== "number") return { page, x: 0, y: 0 };
  const [x, y] = viewport.convertToViewportPoint(left ?? 0, top);
  return { page, x: x / viewport.width, y: y / viewport.height };
}

/** Resolves once the pages have their places. `signal` closes it. */
export async function openViewer(
  container: HTMLDivElement,
  file: { url: string; size: number },
  on: ViewerEvents,
  signal: AbortSignal,
) {
  const loading = openPdf({ url: file.url, disableRange: file.size < WORTH_RANGES });
  // Later, so that the viewer has stopped asking for pages.
  signal.addEventListener("abort", () => setTimeout(() => loading.destroy(), CLOSE_AFTER_MS));
  const pdf = await loading.promise;
  signal.throwIfAborted();

  const eventBus = new EventBus();
  const linkService = new PDFLinkService({ eventBus, externalLinkTarget: LinkTarget.BLANK });
  linkService.goToDestination = async (destination) => {
    const target = await pointOf(pdf, destination);
    if (target) on.linkFollowed(target);
  };
  const findController = new PDFFindController({ eventBus, linkService });
  const options = { container, eventBus, linkService, findController, abortSignal: signal };
  const viewer = new PDFViewer({
    ...options,
    imageResourcesPath: `${ASSETS}/web/images/`,
    removePageBorders: true,
    annotationMode: DRAW_ANNOTATIONS,
    annotationEditorMode: NO_EDITING,
  });
  linkService.setViewer(viewer);
  signal.addEventListener("abort", () => viewer.setDocument(null as never));

  const pageElement = (page: number): HTMLElement | undefined => viewer.getPageView(page - 1)?.div;
  const layers = new Map<number, HTMLElement>();
  /** pdf.js empties a page's element each time that it draws or forgets the page. */
  function coverPage({ pageNumber }: { pageNumber: number }) {
    const layer =
      layers.get(pageNumber) ?? Object.assign(document.createElement("div"), { className: "mark-layer" });
    if (layer.isConnected) return;
    pageElement(pageNumber)?.append(layer);
    layers.set(pageNumber, layer);
    for (const [page, other] of layers) if (!other.isConnected) layers.delete(page);
    on.layers(new Map(layers));
  }

  function top(): Point {
    const frame = container.getBoundingClientRect();
    let page = viewer.currentPageNumber;
    while (page > 1 && (pageElement(page)?.getBoundingClientRect().top ?? 0) > frame.top + GUTTER) page--;
    const { left = 0, top = 0, width = 1, height = 1 } = pageElement(page)?.getBoundingClientRect() ?? {};
    return { page, x: (frame.left - left) / width, y: (frame.top - top) / height };
  }

  /** `share` is how far down the window the point comes to stand. */
  function scrollTo({ page, x, y }: Point, share = 0) {
    const frame = container.getBoundingClientRect();
    const box = pageElement(Math.min(page, pdf.numPages))?.getBoundingClientRect();
    if (!box) return;
    container.scrollBy(
      box.left + x * box.width - frame.left,
      box.top + y * box.height - frame.top - share * frame.height,
    );
    viewer.update();
  }

  let fit: Fit | undefined = "width";
  async function fitTo(wanted: Fit) {
    fit = wanted;
    const at = top();
    const page: PDFPageProxy = await pdf.getPage(wanted === "width" ? 1 : viewer.currentPageNumber);
    const { x, width } = wanted === "column" ? await columnOf(page) : { x: 0, width: 1 };
    const room = Math.min(container.clientWidth - 2 * GUTTER, WIDEST_PAGE);
    viewer.currentScale = room / (page.getViewport({ scale: PIXELS_PER_POINT }).width * width);
    scrollTo({ ...at, x });
  }

  function zoom(scaleFactor: number, origin?: [number, number]) {
    fit = undefined;
    const frame = container.getBoundingClientRect();
    // pdf.js measures from the container's offset, which is not its place in the window.
    const within = origin && [
      origin[0] - frame.left + container.offsetLeft,
      origin[1] - frame.top + container.offsetTop,
    ];
    viewer.updateScale({ scaleFactor, origin: within, drawingDelay: REDRAW_AFTER_MS });
  }

  eventBus.on("pagerender", coverPage);
  eventBus.on("pagerendered", coverPage);
  eventBus.on("pagerendered", on.painted);
  for (const event of ["updatefindmatchescount", "updatefindcontrolstate"])
    eventBus.on(event, ({ matchesCount }: { matchesCount: { current: number; total: number } }) =>
      on.found(matchesCount),
    );
  const isLaidOut = new Promise((resolve) => eventBus.on("pagesinit", resolve));
  viewer.setDocument(pdf);
  linkService.setDocument(pdf);
  await isLaidOut;
  for (let page = 1; page <= pdf.numPages; page++) {
    // pdf.js's own name for it is in English.
    pageElement(page)?.removeAttribute("data-l10n-id");
    pageElement(page)?.setAttribute("aria-label", on.nameOf(page));
  }
  await fitTo("width");
  container.scrollTo(0, 0);
  eventBus.on("updateviewarea", () => on.moved(top()));

  let width = container.clientWidth;
  const resizes = new ResizeObserver(() => {
    if (!container.clientWidth) return;
    if (fit && container.clientWidth !== width) void fitTo(fit);
    width = container.clientWidth;
    viewer.update();
  });
  resizes.observe(container);
  signal.addEventListener("abort", () => resizes.disconnect());
  watchZoomGestures(container, zoom, signal);

  return {
    pdf,
    zoom,
    fitTo,
    scrollTo,
    top,
    currentPage: () => viewer.currentPageNumber,
    /** A fit, or a scale. */
    zoomLevel: () => fit ?? viewer.currentScale,
    setZoomLevel: async (level: Fit | number) =>
      typeof level === "number" ? zoom(level / viewer.currentScale) : fitTo(level),
    pointOf: (destination: Destination) => pointOf(pdf, destination),
    /** Brings a mark into view, and moves sideways only if it has to. */
    reveal(rect: Rect) {
      const { x } = top();
      const shownWidth = container.clientWidth / (pageElement(rect.page)?.clientWidth ?? 1);
      const isBeside = rect.x < x || rect.x + rect.width > x + shownWidth;
      scrollTo({ ...rect, x: isBeside ? rect.x - 0.01 : x }, 0.25);
    },
    find(query: string, step?: "next" | "previous") {
      const type = step ? "again" : "";
      eventBus.dispatch("find", {
        source: null,
        type,
        query,
        highlightAll: true,
        findPrevious: step === "previous",
      });
    },
  };
}

export type Viewer = Awaited<ReturnType<typeof openViewer>>;
