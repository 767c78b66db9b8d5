import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { onSheet } from "@/lib/core/meeting/place";
import type { Talk } from "./types";
import type { Meeting } from "./use-meeting";

interface SheetBarProps {
  meeting: Meeting;
  talk: Talk;
  page: number;
  pageCount?: number;
}

/** Chooses between the slides, the paper and the write-up, and turns their pages. */
export function SheetBar({ meeting: { place, go }, talk, page, pageCount }: SheetBarProps) {
  const t = useTranslations("meeting");
  const hasTwin = (kind: string) => talk.sheets.filter((sheet) => sheet.kind === kind).length > 1;
  const sheets = [
    ...talk.sheets.map(({ id, kind, name }) => ({ id, label: hasTwin(kind) ? name : t(kind) })),
    { id: talk.id, label: t("writeUp") },
  ];
  const turnTo = (number: number) =>
    number >= 1 && number <= (pageCount ?? 0) && go(onSheet(place, place.sheetId, number));

  return (
    <div className="sheet-bar">
      <div role="group" aria-label={t("onStage")} className="flex min-w-0 gap-x-4 overflow-x-auto sm:gap-x-5">
        {sheets.map(({ id, label }) => (
          <button
            key={id}
            aria-pressed={id === place.sheetId}
            onClick={() => go(onSheet(place, id))}
            className="tab aria-pressed:border-accent aria-pressed:text-ink"
          >
            <span className="max-w-40 truncate">{label}</span>
          </button>
        ))}
      </div>
      {pageCount && (
        <div className="flex shrink-0 items-center text-sm text-soft tabular-nums">
          <Button
            look="quiet"
            aria-label={t("previousPage")}
            onClick={() => turnTo(page - 1)}
            className="mx-0 px-3"
          >
            <Icon name="left" />
          </Button>
          {page} / {pageCount}
          <Button
            look="quiet"
            aria-label={t("nextPage")}
            onClick={() => turnTo(page + 1)}
            className="mx-0 px-3"
          >
            <Icon name="right" />
          </Button>
        </div>
      )}
    </div>
  );
}
