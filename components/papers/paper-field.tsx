"use client";

import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ClipboardEvent, type DragEvent } from "react";
import { Button } from "@/components/ui/button";
import { call, type Outcome } from "@/components/ui/call";
import { FailureText } from "@/components/ui/failure";
import { TextArea } from "@/components/ui/fields";
import { Icon } from "@/components/ui/icon";
import { isComposing } from "@/components/ui/keys";
import { toast } from "@/components/ui/toast";
import { standInTitle } from "@/lib/core/papers/details";
import { showMath } from "@/lib/core/plain-math";
import type { PaperPreview } from "@/lib/server/papers/read";
import { byline } from "./byline";
import { Readings } from "./readings";

const TYPING_PAUSE = 200;
/** Longer, so that half-typed identifiers are not sent to the catalogues. */
const LOOK_UP_PAUSE = 400;

/** What the text names: first as it reads, and then as the catalogues know it. */
function usePreview(text: string, isList: boolean) {
  const [preview, setPreview] = useState<Outcome<PaperPreview> & { isLookingUp: boolean }>();
  useEffect(() => {
    if (!text.trim()) return;
    const stale = new AbortController();
    async function ask(lookUp: boolean) {
      const outcome = await call("paper.preview", { text, lookUp, isList }, stale.signal);
      if (stale.signal.aborted) return;
      const isLookingUp = !lookUp && Boolean(outcome.result?.canLookUp);
      setPreview({ ...outcome, isLookingUp });
      if (isLookingUp) timer = setTimeout(ask, LOOK_UP_PAUSE, true);
    }
    let timer = setTimeout(ask, TYPING_PAUSE, false);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [text, isList]);
  return text.trim() ? preview : undefined;
}

function Preview({ preview, isLookingUp }: { preview: PaperPreview; isLookingUp: boolean }) {
  const t = useTranslations("paperBox");
  const { count, details, known, today } = preview;
  if (count !== 1) return t("count", { count });
  return (
    <>
      <p className="font-medium">{showMath(details.title) ?? standInTitle(details)}</p>
      <p className="text-soft">
        {byline(details) || (isLookingUp ? t("lookingUp") : !details.title && t("noTitle"))}
      </p>
      {known && <Readings readings={known.readings} today={today} newTab />}
    </>
  );
}

interface PaperFieldProps {
  name?: string;
  text: string;
  setText(text: string): void;
  /** Whether each line may name a paper of its own. */
  isList?: boolean;
  /** It stands on a page of other things, with its label for screen readers only. */
  isCompact?: boolean;
  onPdf?(file: File): void;
  /** Hears how many papers the text names. */
  onCount?(count: number): void;
}

/** The one box that takes a paper in any form. */
export function PaperField({
  name = "paper",
  text,
  setText,
  isList = false,
  isCompact,
  onPdf,
  onCount,
}: PaperFieldProps) {
  const t = useTranslations("paperBox");
  const picker = useRef<HTMLInputElement>(null);
  const preview = usePreview(text, isList);

  const count = preview?.result?.count ?? 0;
  useEffect(() => onCount?.(count), [count, onCount]);

  async function takePdf(file: File) {
    try {
      setText(await (await import("./read-pdf")).readPdf(file));
      onPdf?.(file);
    } catch {
      toast({ text: t("badPdf", { name: file.name }) });
    }
  }

  function takeFile(event: ClipboardEvent | DragEvent, [file]: FileList) {
    if (!file) return;
    event.preventDefault();
    void (/\.(bib|ris|nbib|json|txt)$/i.test(file.name) ? file.text().then(setText) : takePdf(file));
  }

  return (
    <div className="grid gap-1">
      <TextArea
        name={name}
        label={t("paper")}
        placeholder={t("placeholder")}
        hideLabel={isCompact}
        rows={isCompact ? 2 : 3}
        style={{ fieldSizing: isCompact ? "content" : undefined, maxHeight: "40vh" }}
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
        onPaste={(event) => event.clipboardData.getData("text") || takeFile(event, event.clipboardData.files)}
        onDrop={(event) => takeFile(event, event.dataTransfer.files)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      <div
        aria-live="polite"
        className={clsx(
          "min-w-0 rounded-lg bg-wash text-sm not-empty:px-3.5 not-empty:py-2.5",
          // Once the form is refused, it says the same.
          preview?.failure && "in-[form:has([role=alert])]:hidden",
        )}
      >
        {preview?.failure && <FailureText failure={preview.failure} />}
        {preview?.result && <Preview preview={preview.result} isLookingUp={preview.isLookingUp} />}
      </div>
      <Button look="quiet" className="justify-self-start" onClick={() => picker.current?.click()}>
        <Icon name="file" />
        {t("choosePdf")}
      </Button>
      <input
        ref={picker}
        type="file"
        accept="application/pdf,.pdf"
        hidden
        onChange={({ target }) => target.files?.[0] && takePdf(target.files[0])}
      />
    </div>
  );
}
