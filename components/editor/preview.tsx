import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { call, type CallFailure } from "@/components/ui/call";
import { Diagrams } from "@/components/ui/diagrams";
import { FailureCallout } from "@/components/ui/failure";
import { detectLanguage, type Language } from "@/lib/core/languages";
import type { TextSession } from "./live/session";
import { blockList } from "./preview-blocks";

/** A longer text takes longer to render, so it is asked for less often. */
const pauseFor = (length: number) => 250 + Math.min(length / 50, 3000);
const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The text as the page will show it: the server's one renderer does both. */
export function Preview({ session }: { session: TextSession }) {
  const t = useTranslations("editor");
  const host = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ isEmpty: boolean; language: Language | null }>();
  const [failure, setFailure] = useState<CallFailure>();

  useEffect(() => {
    const pane = host.current?.parentElement;
    if (!host.current || !pane) return;
    const { writer, key } = session;
    const list = blockList(host.current);
    let shownSeq: number | undefined;
    let isBusy = false;
    let isClosed = false;

    async function update() {
      if (isBusy) return;
      isBusy = true;
      // A phone hides the preview behind a tab.
      const isWanted = () => !isClosed && !document.hidden && Boolean(pane?.offsetParent);
      while (isWanted() && writer.link === "joined" && shownSeq !== writer.position?.seq) {
        const asked = writer.position?.seq;
        const { result, failure } = await call("text.preview", { key, known: list.hashes() });
        const isRefused = failure?.code === "invalid" || failure?.code === "too_large";
        shownSeq = result ? Math.min(result.seq, writer.position?.seq ?? 0) : isRefused ? asked : undefined;
        setFailure(isRefused ? failure : undefined);
        if (result) {
          const language = detectLanguage(writer.text.sliceString(0, 20_000));
          setShown({ isEmpty: !result.blocks.length, language });
          await list.show(result.blocks);
        }
        await sleep(result ? pauseFor(writer.text.length) : 1000);
      }
      isBusy = false;
    }

    const wake = () => void update();
    const unwatch = session.watch({ onNews: wake });
    const observer = new ResizeObserver(wake);
    observer.observe(pane);
    document.addEventListener("visibilitychange", wake);
    return () => {
      isClosed = true;
      unwatch();
      observer.disconnect();
      document.removeEventListener("visibilitychange", wake);
    };
  }, [session]);

  return (
    <div className="grid gap-4 *:min-w-0">
      <FailureCallout failure={failure} />
      {shown?.isEmpty && <p className="text-faint">{t("emptyPreview")}</p>}
      <div
        ref={host}
        lang={shown?.language ?? undefined}
        className="prose text-[1.0625rem] *:[contain-intrinsic-size:auto_3lh] *:[content-visibility:auto]"
      />
      <Diagrams />
    </div>
  );
}
