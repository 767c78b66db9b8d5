"use client";

import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useImperativeHandle, useRef, useState, type ComponentProps } from "react";
import { useDraftKey } from "@/components/discussion/draft-key";
import { Button } from "./button";
import { keepDraft, readDraft } from "./drafts";
import { TextArea } from "./fields";
import { SENT } from "./form";

function fill(area: HTMLTextAreaElement, text: string) {
  area.setRangeText(text, 0, area.value.length);
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

interface DraftAreaProps extends Omit<ComponentProps<typeof TextArea>, "value"> {
  /** What the text is for, where the page's address does not say. */
  about?: string;
}

/**
 * A form's long text, which outlasts a reload or a closed dialog until the form is sent. In a form that edits, the
 * draft is only offered: a save of some other field must not publish it.
 */
export function DraftArea({ ref, about = "", ...props }: DraftAreaProps) {
  const t = useTranslations("common");
  const field = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => field.current as HTMLTextAreaElement, []);
  const key = useDraftKey(`${usePathname()}${about}#${props.name}`);
  const isEditing = props.defaultValue !== undefined;
  const [offered, offer] = useState<string>();

  useEffect(() => {
    const area = field.current;
    if (!key || !area) return;
    let isTyped = false;
    function keep() {
      isTyped = true;
      if (key && area) keepDraft(key, area.value !== area.defaultValue && area.value);
    }
    const ended = new AbortController();
    area.addEventListener("input", keep, ended);
    area.form?.addEventListener(SENT, () => isTyped && keepDraft(key, undefined), ended);

    const draft = readDraft<string>(key);
    const isUntouched = area.value === area.defaultValue;
    if (!draft || draft.trim() === area.value.trim()) keep();
    else if (isEditing || !isUntouched) queueMicrotask(() => offer(draft));
    else fill(area, draft);
    return () => ended.abort();
  }, [key, isEditing]);

  function settle(text?: string) {
    if (field.current) fill(field.current, text ?? field.current.value);
    field.current?.focus();
    offer(undefined);
  }

  return (
    <>
      <TextArea ref={field} {...props} />
      {offered && (
        <div className="min-w-0 rounded-lg bg-wash px-3.5 pt-3 pb-1.5 text-sm">
          <p className="font-medium">{t("unsentDraft")}</p>
          <p className="my-1.5 line-clamp-4 whitespace-pre-wrap text-soft">{offered}</p>
          <div className="flex gap-x-5">
            <Button look="quiet" onClick={() => settle(offered)}>
              {t("useDraft")}
            </Button>
            <Button look="quiet" onClick={() => settle()}>
              {t("dropDraft")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
