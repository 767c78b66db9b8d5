import fs from "node:fs/promises";
import { createCanvas } from "@napi-rs/canvas";
import type { Rect } from "@/lib/core/reader/geometry";
import { withPdf } from "./open";

export interface PictureJob {
  file: string;
  part: Rect;
  /** How many pixels wide the whole page would be. */
  pageWidth: number;
  /** Its ending chooses the format. */
  target: `${string}.${"webp" | "png"}`;
}

const TALLEST = 4000;

export const drawPicture = ({ file, part, pageWidth, target }: PictureJob) =>
  withPdf(file, async (pdf) => {
    const page = await pdf.getPage(part.page);
    const natural = page.getViewport({ scale: 1 });
    const scale = Math.min(pageWidth / natural.width, TALLEST / (natural.height * part.height));
    const viewport = page.getViewport({ scale });
    const pixels = (length: number) => Math.max(1, Math.round(length));
    const canvas = createCanvas(pixels(viewport.width * part.width), pixels(viewport.height * part.height));
    const transform = [1, 0, 0, 1, -part.x * viewport.width, -part.y * viewport.height];
    await page.render({ canvas: canvas as unknown as HTMLCanvasElement, viewport, transform }).promise;
    await fs.writeFile(
      target,
      await (target.endsWith(".png") ? canvas.encode("png") : canvas.encode("webp", 70)),
      { flush: true },
    );
  });
