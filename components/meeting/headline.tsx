import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Presenters } from "@/components/notes/presenters";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { Talk } from "./types";

/** The first pages of the talks' papers. A second one shows behind the first. */
export function FirstPages({ talks }: { talks: Talk[] }) {
  const papers = talks.flatMap(({ sheets }) => sheets.find(({ kind }) => kind === "paper") ?? []);
  if (!papers.length) return null;
  return (
    <div className="first-pages">
      {papers.slice(0, 2).map(({ id }, index) => (
        // eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already.
        <img key={index} src={paths.firstPage(id, "large")} alt="" />
      ))}
    </div>
  );
}

/** The talks, each with its presenters. Its children are the line above them. */
export function Headline({ talks, children }: { talks: Talk[]; children?: ReactNode }) {
  const t = useTranslations("common");
  return (
    <div className="stage-title">
      {children && <p className="eyebrow">{children}</p>}
      <ul className="grid gap-[0.8em] *:min-w-0">
        {talks.map(({ id, title, language, presenters }) => (
          <li key={id}>
            <h2 lang={language ?? undefined}>{showMath(title) ?? t("untitled")}</h2>
            <p className="mt-[0.6em] text-[max(0.68em,1rem)] *:gap-[0.5em] [&_.avatar]:text-[1.7em]">
              <Presenters people={presenters} />
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
