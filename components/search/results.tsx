import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { Rows } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import type { SearchResult } from "@/lib/server/search/query";
import { highlighted } from "./highlighted";

/** Plain links and few elements, because every element of a row is rendered and sent twice. */
export function Results({ items }: { items: SearchResult[] }) {
  const t = useTranslations();
  const language = useLocale();
  const factsOf = ({ noteId, date, kind, presenters, foundIn, page }: SearchResult) =>
    [
      date ? formatDate(date, language) : t(noteId ? `search.${kind}` : "papers.paperLink"),
      namesOf(presenters),
      foundIn !== "summary" && foundIn !== "title" && t(`search.in_${foundIn}`, { page: page ?? 0 }),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <Rows className="[&_a]:font-medium [&_a:hover]:text-accent [&_p]:text-sm [&_p]:text-soft [&_small]:block [&_small]:text-faint">
      {items.map((item) => (
        <li key={item.url} lang={item.language ?? undefined}>
          <a href={item.url}>
            {item.title ? highlighted(item.title, item.titleHighlights) : t("common.untitled")}
          </a>
          <small>{factsOf(item)}</small>
          <p>{highlighted(item.snippet, item.highlights)}</p>
        </li>
      ))}
    </Rows>
  );
}
