import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import type { Point, Viewer } from "./viewer";

/** Legible on a phone too, where it then scrolls sideways. */
const PAGE_WIDTH = 860;

/** Shows where a link in the paper leads, while the reader keeps their place. */
export function LinkPreview({ viewer, target, onClose }: { viewer: Viewer; target: Point; onClose(): void }) {
  const t = useTranslations();
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const canvas = document.createElement("canvas");
    let isWanted = true;
    async function draw() {
      const page = await viewer.pdf.getPage(target.page);
      const viewport = page.getViewport({
        scale: (PAGE_WIDTH * devicePixelRatio) / page.getViewport({ scale: 1 }).width,
      });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      canvas.style.cssText = `width: ${PAGE_WIDTH}px; max-width: none`;
      await page.render({ canvas, viewport }).promise;
      const shown = frame.current;
      if (!isWanted || !shown) return;
      const pointer = Object.assign(document.createElement("i"), { className: "link-target" });
      pointer.style.cssText = `left: ${target.x * PAGE_WIDTH}px; top: ${(target.y * viewport.height) / devicePixelRatio}px`;
      shown.replaceChildren(canvas, pointer);
      // A link to a figure leads to its caption, so what is above matters as much.
      shown.scrollTo(pointer.offsetLeft - 24, pointer.offsetTop - shown.clientHeight / 2);
      shown.focus({ preventScroll: true });
    }
    draw().catch(() => {});
    return () => void (isWanted = false);
  }, [viewer, target]);

  function goThere() {
    viewer.reveal({ ...target, width: 0, height: 0 });
    onClose();
  }

  return (
    <section
      aria-label={t("reader.linkTarget")}
      className="absolute inset-x-2 bottom-2 z-20 mx-auto flex h-[min(26rem,55%)] max-w-[862px] flex-col overflow-hidden rounded-xl border bg-raised shadow-xl"
    >
      <div className="flex items-center gap-5 border-b px-4">
        <span className="mr-auto py-2 text-sm font-medium">{t("reader.page", { page: target.page })}</span>
        <Button look="quiet" onClick={goThere}>
          {t("reader.goThere")}
        </Button>
        <Button look="quiet" onClick={onClose}>
          {t("common.close")}
        </Button>
      </div>
      <div
        ref={frame}
        tabIndex={0}
        className="relative flex-1 overflow-auto overscroll-contain outline-none"
      />
    </section>
  );
}
