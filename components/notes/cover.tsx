import { clsx } from "clsx";
import type { Media } from "@/lib/core/talk-media";

interface CoverProps {
  media: Pick<Media, "firstPage" | "figure">;
  paper?: { venue: string | null; year: number | null } | null;
  className?: string;
}

/** A talk's first page or figure. With neither, it is a blank sheet with the paper's venue and year. */
export function Cover({ media: { firstPage, figure }, paper, className }: CoverProps) {
  const picture = firstPage ?? figure;
  return picture ? (
    // eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already.
    <img
      src={picture}
      alt=""
      loading="lazy"
      className={clsx("cover", !firstPage && "object-contain object-center", className)}
    />
  ) : (
    <i aria-hidden data-venue={paper?.venue} data-year={paper?.year} className={clsx("cover", className)} />
  );
}
