"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { use } from "react";
import { call } from "@/components/ui/call";
import { CloseDialog } from "@/components/ui/dialog";
import { TextArea, TextField } from "@/components/ui/fields";
import { Actions, BaseForm, Submit } from "@/components/ui/form";
import type { PaperDetails } from "@/lib/core/papers/details";
import { joinKeywords, splitKeywords } from "@/lib/core/papers/keys";

const PAIRED = [
  "venue",
  "year",
  "volume",
  "issue",
  "pages",
  "doi",
  "arxivId",
  "pmid",
  "url",
  "codeUrl",
  "citationKey",
  "keywords",
] as const;
const INPUT_TYPES: Record<string, string> = { year: "number", url: "url", codeUrl: "url" };

export function DetailsForm({ id, details }: { id: string; details: PaperDetails }) {
  const t = useTranslations();
  const router = useRouter();
  const close = use(CloseDialog);
  const shown = { ...details, authors: details.authors.join("\n"), keywords: joinKeywords(details.keywords) };

  async function send(changed: Record<string, unknown>) {
    if (typeof changed.authors === "string")
      changed.authors = changed.authors.split("\n").filter((name) => name.trim());
    if (typeof changed.keywords === "string") changed.keywords = splitKeywords(changed.keywords);
    const { failure } = await call("paper.update", { ...changed, id });
    if (failure) return failure;
    close();
    router.refresh();
  }

  const wire = (name: Exclude<keyof PaperDetails, "type">) => ({
    name,
    label: t(`paperFields.${name}`),
    defaultValue: String(shown[name] ?? ""),
  });
  return (
    <BaseForm send={send} changesOnly className="grid gap-4 sm:grid-cols-2">
      <TextField {...wire("title")} className="col-span-full" />
      <TextArea {...wire("authors")} className="col-span-full" />
      {PAIRED.map((name) => (
        <TextField key={name} {...wire(name)} type={INPUT_TYPES[name]} />
      ))}
      <TextArea {...wire("abstract")} className="col-span-full" />
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </BaseForm>
  );
}
