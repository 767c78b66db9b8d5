import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import DialogPanel from "@/components/ui/dialog-panel";
import { isAgreed, settle, type Region, type Side } from "@/lib/core/merge";
import type { Overlap } from "@/lib/core/texts/writer";

const SIDES = ["mine", "theirs", "both"] as const;
/** How much of the agreed text is shown on each side of a passage. */
const CONTEXT = 120;

interface ChoiceProps {
  regions: Region[];
  index: number;
  side: Side;
  them: string;
  onChoose(side: Side): void;
}

function Choice({ regions, index, side: chosen, them, onChoose }: ChoiceProps) {
  const t = useTranslations("typing");
  const region = regions[index] ?? "";
  if (isAgreed(region)) return null;
  const agreedAt = (at: number) => (typeof regions[at] === "string" ? regions[at] : "");
  const before = agreedAt(index - 1);
  const after = agreedAt(index + 1);
  const result = settle([before, region], () => chosen).slice(before.length);
  return (
    <fieldset className="grid min-w-0 gap-2 sm:grid-cols-2">
      <legend className="sr-only">{t("passage")}</legend>
      {SIDES.map((side) => (
        <label
          key={side}
          className="min-w-0 cursor-pointer rounded-lg border border-edge p-3 has-checked:border-accent has-checked:bg-accent-wash has-[[value=both]]:col-span-full"
        >
          <span className="flex items-center gap-2 text-sm font-medium">
            <input
              type="radio"
              name={String(index)}
              value={side}
              checked={side === chosen}
              onChange={() => onChoose(side)}
            />
            {side === "theirs" ? them : t(side)}
          </span>
          {side !== "both" && (
            <span className="mt-1 block wrap-anywhere whitespace-pre-wrap">
              {region[side] || <i className="text-faint">{t("removedText")}</i>}
            </span>
          )}
        </label>
      ))}
      <figure className="col-span-full rounded-lg bg-wash p-3">
        <figcaption className="mb-1 text-sm font-medium">{t("result")}</figcaption>
        <p className="wrap-anywhere whitespace-pre-wrap text-soft">
          {before.length > CONTEXT && "…"}
          {before.slice(-CONTEXT).toWellFormed()}
          <mark className="bg-mark text-ink">{result}</mark>
          {after.slice(0, CONTEXT).toWellFormed()}
          {after.length > CONTEXT && "…"}
        </p>
      </figure>
    </fieldset>
  );
}

interface OverlapsProps {
  overlap: Overlap;
  onSettle(text: string): void;
  onClose(): void;
}

/** Shows each passage that two people wrote differently, to choose from. All else is merged already. */
export default function Overlaps({ overlap: { regions, names }, onSettle, onClose }: OverlapsProps) {
  const t = useTranslations("typing");
  const [sides, setSides] = useState<Record<number, Side>>({});
  const sideAt = (index: number) => sides[index] ?? "both";
  const them = names.join(", ") || t("someoneElse");
  return (
    <DialogPanel wide title={t("overlapTitle", { names: them })} onClose={onClose}>
      <div className="grid gap-6">
        <p className="text-sm text-soft">{t("overlapText")}</p>
        {regions.map((_, index) => (
          <Choice
            key={index}
            regions={regions}
            index={index}
            side={sideAt(index)}
            them={them}
            onChoose={(side) => setSides({ ...sides, [index]: side })}
          />
        ))}
        <Button look="primary" className="justify-self-end" onClick={() => onSettle(settle(regions, sideAt))}>
          {t("useChoices")}
        </Button>
      </div>
    </DialogPanel>
  );
}
