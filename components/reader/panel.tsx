import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { Tool } from "./tool";

const TABS = ["marks", "outline", "cited"] as const;
export type Tab = (typeof TABS)[number];

interface PanelProps {
  tab: Tab;
  markCount?: number;
  /** On a narrow screen it is a sheet under the paper, which may be down. */
  isRaised: boolean;
  onChange(tab: Tab, isRaised: boolean): void;
  children: ReactNode;
}

export function Panel({ tab, markCount, isRaised, onChange, children }: PanelProps) {
  const t = useTranslations("reader");
  const body = useRef<HTMLDivElement>(null);
  // When a phone's keyboard comes up, the browser keeps only the caret in view, and not the buttons under it.
  useEffect(() => {
    const resizes = new ResizeObserver(() =>
      body.current?.querySelector("form:focus-within")?.scrollIntoView({ block: "nearest" }),
    );
    if (body.current) resizes.observe(body.current);
    return () => resizes.disconnect();
  }, []);

  return (
    <aside
      aria-label={t("margin")}
      className={clsx(
        "flex min-h-0 shrink-0 flex-col bg-page max-md:border-t md:w-[22rem] md:border-l xl:w-[26rem]",
        isRaised && "max-md:h-[52%] max-md:has-[textarea]:min-h-[min(17rem,100%)]",
      )}
    >
      <div className="flex items-center gap-5 border-b pl-4">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === tab ? "page" : undefined}
            onClick={() => onChange(name, true)}
            className="tab"
          >
            {t(`tab_${name}`)}
            {name === "marks" && Boolean(markCount) && (
              <span className="ml-1.5 text-faint tabular-nums"> {markCount}</span>
            )}
          </button>
        ))}
        <Tool
          icon={isRaised ? "down" : "up"}
          label={t(isRaised ? "lower" : "raise")}
          onClick={() => onChange(tab, !isRaised)}
          className="ml-auto md:hidden"
        />
      </div>
      <div
        ref={body}
        className={clsx(
          "relative min-h-0 flex-1 scroll-py-2 overflow-y-auto overscroll-contain",
          !isRaised && "max-md:hidden",
        )}
      >
        {children}
      </div>
    </aside>
  );
}
