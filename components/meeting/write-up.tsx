import { useTranslations } from "next-intl";
import { memo, useEffect, useRef, useState, type CSSProperties, type MouseEvent } from "react";
import { useLive } from "@/components/live/use-live";
import { Prose } from "@/components/ui/prose";
import { headedFrom } from "@/lib/core/markdown/outline";
import type { Spot } from "@/lib/core/meeting/place";
import { anchors } from "@/lib/core/paths";
import { findQuote } from "./find-quote";
import { spotOfClick } from "./spot";
import type { Talk } from "./types";
import { useSize } from "./use-size";

/** Lines break differently on each screen, so a spot is kept in the smallest block that holds it. */
const BLOCKS =
  ".prose :is(p, li, td, th, img, pre, h2, h3, h4, h5, h6, summary, .math-display, strong, em, code, .katex)";

const Text = memo(function Text({ html, lang }: { html: string; lang: string | null }) {
  return <Prose html={headedFrom(2, html)} lang={lang} />;
});

interface WriteUpProps {
  talk: Talk;
  quote?: string | null;
  spot: Spot | null;
  onPoint?(spot: Spot | null): void;
}

export function WriteUp({ talk, quote, spot, onPoint }: WriteUpProps) {
  const t = useTranslations("meeting");
  const html = useLive("meeting.writeUp", { noteId: talk.id })?.summaryHtml;
  const sheet = useRef<HTMLDivElement>(null);
  const size = useSize(sheet);
  const [overlay, setOverlay] = useState<{
    lines?: CSSProperties[];
    passage?: CSSProperties;
    spot?: CSSProperties;
  }>({});
  const { part, x = 0, y = 0 } = spot ?? {};

  useEffect(() => {
    const root = sheet.current;
    if (!root) return;
    const origin = root.getBoundingClientRect();
    const boxOf = ({ left, top, width, height }: DOMRect) => ({
      left: left - origin.left,
      top: top - origin.top,
      width,
      height,
    });
    const range = quote ? findQuote(root, quote) : undefined;
    const block = part === undefined ? undefined : root.querySelectorAll(BLOCKS)[part];
    const box = block && boxOf(block.getBoundingClientRect());
    setOverlay({
      lines: range && [...range.getClientRects()].map(boxOf),
      passage: range && boxOf(range.getBoundingClientRect()),
      spot: box && { left: box.left + x * box.width, top: box.top + y * box.height },
    });
  }, [html, quote, part, x, y, size]);

  function point(event: MouseEvent<HTMLElement>) {
    const target = event.target as Element;
    if (!onPoint || target.closest("a, input") || !getSelection()?.isCollapsed) return;
    const block = target.closest(BLOCKS);
    onPoint(
      block && spotOfClick(event, block, [...event.currentTarget.querySelectorAll(BLOCKS)].indexOf(block)),
    );
  }

  return (
    <div ref={sheet} id={anchors.summary(talk.id)} onClick={point} className="write-up">
      {html === "" ? (
        <p className="text-faint">{t("nothingWritten")}</p>
      ) : (
        <Text html={html ?? ""} lang={talk.language} />
      )}
      {overlay.passage && <i className="passage" style={overlay.passage} />}
      {overlay.lines?.map((style, index) => (
        <i key={index} className="highlight" style={style} />
      ))}
      {overlay.spot && <i className="spot" style={overlay.spot} />}
    </div>
  );
}
