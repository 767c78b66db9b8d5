interface Talk {
  slidesUrl: string | null;
  recordingUrl: string | null;
  papers: { pdf: { thumbnail: string | null } | null }[];
  attachments: { url: string; name: string; mediaType: string; size: number }[];
}

const SLIDES_NAME = /slide|幻灯|スライド|슬라이드|\.(pptx?|key|odp)$/i;
/** A photograph from a phone would outweigh the list that it stands in. */
const LARGEST_FIGURE = 400_000;

/** A link wins over an attached file. The picture is the paper's first page, or else the first figure. */
export function mediaOf({ slidesUrl, recordingUrl, papers, attachments }: Talk) {
  const figures = attachments.filter(({ mediaType }) => mediaType.startsWith("image/"));
  const slides = attachments.find((file) => SLIDES_NAME.test(file.name) && !figures.includes(file));
  const video = attachments.find(({ mediaType }) => mediaType.startsWith("video/"));
  return {
    slides: slidesUrl ?? slides?.url ?? null,
    recording: recordingUrl ?? video?.url ?? null,
    firstPage: papers[0]?.pdf?.thumbnail ?? null,
    figure: figures.find(({ size }) => size < LARGEST_FIGURE)?.url ?? null,
  };
}

export type Media = ReturnType<typeof mediaOf>;
