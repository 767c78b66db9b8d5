"use client";

import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import { useDraft } from "@/components/discussion/draft-key";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { toast } from "@/components/ui/toast";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { PaperField } from "./paper-field";
import { usePdf } from "./use-pdf";

const PURPOSES = ["suggest", "startNote", "add"] as const;

/** The one way in for a paper. What to do with it is asked once there is one. */
export function PaperBox({ purpose: asked }: { purpose?: string }) {
  const t = useTranslations("paperBox");
  const { setPdf, offer, attach } = usePdf();
  const linked = PURPOSES.find((one) => one === asked);
  const [chosen, choose] = useState(linked ?? "suggest");
  // The palette may ask for another purpose while the box is in use.
  const [lastLinked, setLastLinked] = useState(linked);
  if (linked !== lastLinked) {
    setLastLinked(linked);
    if (linked) choose(linked);
  }
  const [text = "", setText] = useDraft<string>("paper");
  const [reason = "", setReason] = useDraft<string>("paper:reason");
  const hasTypedOn = useRef(false);
  const [count, setCount] = useState(0);
  // Only the library takes several at once.
  const purpose = count > 1 ? "add" : chosen;

  async function finish(paperId: string | undefined) {
    await attach(paperId);
    if (hasTypedOn.current) return;
    setText();
    setReason();
  }

  const fields = (
    <>
      <PaperField
        text={text}
        setText={setText}
        name={purpose === "add" ? "text" : "paper"}
        isList
        isCompact
        onPdf={setPdf}
        onCount={setCount}
      />
      <div className="grid gap-3 group-has-[textarea:placeholder-shown]:hidden">
        {offer}
        {count <= 1 && (
          <div role="radiogroup" aria-label={t("purpose")} className="flex flex-wrap gap-x-5">
            {PURPOSES.map((one) => (
              <label key={one} className="flex min-h-11 cursor-pointer items-center gap-2 text-sm sm:min-h-8">
                <input
                  type="radio"
                  name="purpose"
                  form=""
                  checked={one === purpose}
                  onChange={() => choose(one)}
                  className="size-4"
                />
                {t(`to_${one}`)}
              </label>
            ))}
          </div>
        )}
        {purpose === "suggest" && (
          <TextField
            value={reason}
            onChange={({ target }) => setReason(target.value)}
            name="reason"
            label={t("why")}
            maxLength={LIMITS.title}
          />
        )}
        <Actions>
          <Submit>{t(purpose)}</Submit>
        </Actions>
      </div>
    </>
  );

  async function report({ items }: { items: { id: string; created: boolean }[] }) {
    await finish(items[0]?.id);
    toast({ text: t("added", { count: items.filter(({ created }) => created).length }) });
  }

  const form = { className: "group mb-8 grid gap-2", children: fields };
  const forms = {
    suggest: (
      <Form
        operation="suggestion.add"
        onDone={({ paperId }) => finish(paperId)}
        done={t("suggested")}
        {...form}
      />
    ),
    startNote: (
      <Form
        operation="note.create"
        onDone={({ paper }) => finish(paper?.id)}
        goTo={paths.editNote("{id}")}
        {...form}
      />
    ),
    add: <Form operation="paper.add" onDone={report} {...form} />,
  };
  return (
    <div onSubmit={() => (hasTypedOn.current = false)} onInput={() => (hasTypedOn.current = true)}>
      {forms[purpose]}
    </div>
  );
}
