"use client";

import { useTranslations } from "next-intl";
import type { ComponentProps, DragEvent, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { usePdfUpload } from "./use-pdf-upload";

const PDF_PICKER = "pdf-picker";

/** A PDF that is dropped on its children, or chosen through `ChoosePdf`, becomes the paper's current version. */
export function PdfDrop({
  paperId,
  isOff,
  children,
}: {
  paperId: string;
  isOff: boolean;
  children: ReactNode;
}) {
  const t = useTranslations("reader");
  const { send, progress } = usePdfUpload(paperId);
  if (isOff) return children;

  function drop(event: DragEvent) {
    const [file] = event.dataTransfer.files;
    // A field for naming a paper has taken it already.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void send(file);
  }

  function choose(input: HTMLInputElement) {
    for (const file of input.files ?? []) void send(file);
    input.value = "";
  }

  return (
    <div
      className="contents"
      onDragOver={(event) => event.dataTransfer.types.includes("Files") && event.preventDefault()}
      onDrop={drop}
    >
      {children}
      <input
        id={PDF_PICKER}
        type="file"
        accept="application/pdf,.pdf"
        hidden
        onChange={({ target }) => choose(target)}
      />
      {progress !== undefined && (
        <label
          role="status"
          className="fixed bottom-16 left-1/2 z-40 flex -translate-x-1/2 items-center gap-3 rounded-xl border bg-raised px-4 py-3 text-sm whitespace-nowrap shadow-lg"
        >
          {t(progress < 1 ? "uploading" : "readingText")}
          <progress value={progress < 1 ? progress : undefined} className="h-1.5 w-28" />
        </label>
      )}
    </div>
  );
}

export const ChoosePdf = (props: ComponentProps<typeof Button>) => (
  <Button onClick={() => document.getElementById(PDF_PICKER)?.click()} {...props} />
);
