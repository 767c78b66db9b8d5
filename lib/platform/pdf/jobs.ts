// What is done with PDFs. Each job loads its libraries only when it is first wanted.
import type { Anchor } from "@/lib/core/reader/anchor";
import type { PageText } from "@/lib/core/reader/geometry";
import type { annotate } from "./annotate";
import type { PictureJob } from "./picture";

export const PDF_JOBS = {
  extract: async (file: string) => (await import("./extract")).extract(file),
  drawPicture: async (job: PictureJob) => (await import("./picture")).drawPicture(job),
  annotate: async (job: Parameters<typeof annotate>[0]) => (await import("./annotate")).annotate(job),

  async locate({ pages, quote, page }: { pages: PageText[]; quote: string; page?: number }) {
    const { Document, locate } = await import("@/lib/core/reader/anchor");
    return locate(new Document(pages), quote, page);
  },

  async carry({ from, anchors, to }: { from: PageText[]; anchors: Anchor[]; to: PageText[] }) {
    const { Document, carry } = await import("@/lib/core/reader/anchor");
    const old = new Document(from);
    const current = new Document(to);
    return anchors.map((anchor) => carry(old, anchor, current));
  },
};

export type PdfJobs = typeof PDF_JOBS;
