import type { PDFDocumentLoadingTask, PDFDocumentProxy } from "pdfjs-dist";
import { useEffect, useState } from "react";

const RETRY_MS = 3000;

/** The PDF at an address. Those opened before stay open, so that going back to the slides takes no time. */
export function usePdf(url: string | undefined) {
  const [tasks] = useState(() => new Map<string, PDFDocumentLoadingTask>());
  const [opened, setOpened] = useState<Record<string, PDFDocumentProxy>>({});
  const [failure, setFailure] = useState<{ url: string; isFinal: boolean }>();

  useEffect(() => {
    if (!url || (failure?.url === url && failure.isFinal)) return;
    async function open(url: string) {
      try {
        const { openPdf } = await import("@/components/reader/pdfjs");
        const task = tasks.get(url) ?? openPdf({ url, disableRange: true });
        tasks.set(url, task);
        const pdf = await task.promise;
        setOpened((before) => ({ ...before, [url]: pdf }));
      } catch (error) {
        void tasks.get(url)?.destroy();
        tasks.delete(url);
        setFailure({ url, isFinal: error instanceof Error && /^(InvalidPDF|Password)/.test(error.name) });
      }
    }
    const timer = setTimeout(open, failure?.url === url ? RETRY_MS : 0, url);
    return () => clearTimeout(timer);
  }, [url, tasks, failure]);

  useEffect(
    () => () => {
      for (const task of tasks.values()) void task.destroy();
      tasks.clear();
    },
    [tasks],
  );

  const pdf = url ? opened[url] : undefined;
  return { pdf, hasFailed: !pdf && failure !== undefined && failure.url === url };
}
