"use client";

import { useTranslations } from "next-intl";
import { createContext, use, useRef, useState, type ComponentProps, type FormEvent } from "react";
import { Checkbox } from "@/components/ui/fields";
import { FieldErrors, Form } from "@/components/ui/form";

interface SharedText {
  /** The field that holds it. */
  name: string;
  /** As the server has it now. */
  stored: string;
}

const Rival = createContext<(SharedText & { isSeen: boolean; see(text?: string): void }) | null>(null);

type Operation = "lab.update" | "series.update" | "session.update";

/** A form that edits, among other things, a long text. It sends `previous`, so as not to overwrite someone else's. */
export function SharedTextForm({
  text,
  values,
  ...form
}: Omit<ComponentProps<typeof Form<Operation>>, "onDone" | "changesOnly"> & { text: SharedText }) {
  const [base, setBase] = useState(text.stored);
  const [seen, see] = useState<string>();
  const sent = useRef(base);
  // A save whose reply was lost is no rival.
  const [unconfirmed, setUnconfirmed] = useState<string[]>([]);
  if (text.stored !== base && unconfirmed.includes(text.stored.trim())) setBase(text.stored);

  function remember({ target }: FormEvent) {
    sent.current = String(new FormData(target as HTMLFormElement).get(text.name));
    setUnconfirmed([...unconfirmed, sent.current.trim()]);
  }

  function startFromSent() {
    setBase(sent.current);
    setUnconfirmed([]);
    see(undefined);
  }

  return (
    <div onSubmit={remember}>
      <Rival value={text.stored === base ? null : { ...text, isSeen: seen === text.stored, see }}>
        <Form {...form} changesOnly values={{ ...values, previous: seen ?? base }} onDone={startFromSent} />
      </Rival>
    </div>
  );
}

/** Goes below the text's field. After a refusal it shows the other version, and offers to replace it. */
export function TheirText() {
  const t = useTranslations("common");
  const rival = use(Rival);
  const errors = use(FieldErrors);
  if (!rival || !errors[rival.name]) return null;
  const { stored, isSeen, see } = rival;
  return (
    <div className="min-w-0 rounded-lg bg-wash px-3.5 pt-3 pb-1.5 text-sm">
      <p className="font-medium">{t("theirText")}</p>
      <p className="my-1.5 whitespace-pre-wrap text-soft">{stored}</p>
      <Checkbox
        label={t("replaceTheirs")}
        checked={isSeen}
        onChange={() => see(isSeen ? undefined : stored)}
      />
    </div>
  );
}
