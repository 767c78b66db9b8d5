"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { showMath } from "@/lib/core/plain-math";
import { Tool } from "./tool";
import type { Viewer } from "./viewer";

export const ZOOM_STEP = 1.25;

export function ReaderBar({
  title,
  backUrl,
  children,
}: {
  title: string;
  backUrl: string;
  children?: ReactNode;
}) {
  const t = useTranslations("reader");
  return (
    <header className="flex items-center gap-0.5 border-b px-1 sm:px-2 sm:py-1">
      <ButtonLink look="tool" href={backUrl} aria-label={t("back")} title={t("back")}>
        <Icon name="left" />
      </ButtonLink>
      <h1 className="min-w-0 flex-1 truncate pr-2 text-sm font-semibold">{showMath(title)}</h1>
      {children}
    </header>
  );
}

export function PageField({ viewer, page, pageCount }: { viewer?: Viewer; page: number; pageCount: number }) {
  const t = useTranslations("reader");
  function goTo(form: FormData) {
    const wanted = Number(String(form.get("page")).normalize("NFKC"));
    if (wanted >= 1) viewer?.scrollTo({ page: Math.floor(wanted), x: viewer.top().x, y: 0 });
  }
  return (
    <form
      action={goTo}
      className="mr-1 flex items-center gap-1 text-sm whitespace-nowrap text-faint tabular-nums"
    >
      <input
        key={page}
        name="page"
        aria-label={t("pageNumber")}
        inputMode="numeric"
        defaultValue={page}
        onFocus={({ target }) => target.select()}
        className="size-11 rounded-md text-center text-base text-ink hover:bg-wash sm:size-9 sm:text-sm"
      />
      / {pageCount}
    </form>
  );
}

export function ZoomTools({ viewer }: { viewer?: Viewer }) {
  const t = useTranslations("reader");
  const toggleFit = () => viewer?.fitTo(viewer.zoomLevel() === "width" ? "column" : "width");
  return (
    <>
      <Tool
        icon="minus"
        label={t("zoomOut")}
        onClick={() => viewer?.zoom(1 / ZOOM_STEP)}
        className="max-sm:hidden"
      />
      <Tool
        icon="plus"
        label={t("zoomIn")}
        onClick={() => viewer?.zoom(ZOOM_STEP)}
        className="max-sm:hidden"
      />
      <Tool icon="columns" label={t("fit")} onClick={toggleFit} />
    </>
  );
}
