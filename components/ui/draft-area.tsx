"use client";

import { usePathname } from "next/navigation";
import { useEffect, useImperativeHandle, useRef, type ComponentProps } from "react";
import { useDraftKey } from "@/components/discussion/draft-key";
import { keepDraft, readDraft } from "./drafts";
import { TextArea } from "./fields";
import { SENT } from "./form";

interface Draft {
  /** The stored text that it began from. It goes under any other, whose writer's change it must not undo. */
  base: string;
  text: string;
}

/** A form's long text, which outlasts a reload or a closed dialog until the form is sent. */
export function DraftArea({ ref, ...props }: Omit<ComponentProps<typeof TextArea>, "value">) {
  const field = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => field.current as HTMLTextAreaElement, []);
  const key = useDraftKey(`${usePathname()}#${props.name}`);

  useEffect(() => {
    const area = field.current;
    if (!key || !area) return;
    const base = area.defaultValue;
    const draft = readDraft<Draft>(key);
    if (draft && draft.text !== base && area.value === base)
      area.value = draft.base === base ? draft.text : `${base}\n\n${draft.text}`;
    const keep = () =>
      keepDraft(key, area.value !== area.defaultValue && { base: area.defaultValue, text: area.value });
    keep();

    const ended = new AbortController();
    area.addEventListener("input", keep, ended);
    area.form?.addEventListener(SENT, () => keepDraft(key, undefined), ended);
    return () => ended.abort();
  }, [key]);

  return <TextArea ref={field} {...props} />;
}
