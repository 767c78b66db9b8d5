import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { pageInPointer } from "@/lib/core/pointer";

interface QuestionContextProps {
  pointer: string | null;
  quote: string | null;
  mark?: { url: string; figure: string | null } | null;
  pdfUrl?: string;
}

/** What a question is about: a place in the paper, or a passage of the write-up. */
export function QuestionContext({ pointer, quote, mark, pdfUrl }: QuestionContextProps) {
  const t = useTranslations("discussion");
  const page = pointer && pageInPointer(pointer);
  if (mark) {
    return (
      <Link
        href={mark.url}
        title={t("inPaper")}
        className="mb-1.5 block w-fit border-l-3 border-accent pl-3 text-[0.9em] text-soft hover:text-ink"
      >
        {/* eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already. */}
        {mark.figure && <img src={mark.figure} alt={t("inPaper")} loading="lazy" className="figure-cut" />}
        <span className="line-clamp-3">{quote}</span>
      </Link>
    );
  }
  return (
    <>
      {quote && (
        <blockquote className="mb-1.5 line-clamp-3 border-l-3 pl-3 text-[0.9em] text-soft">
          {quote}
        </blockquote>
      )}
      {pointer && (
        <div className="mb-0.5 text-[0.85em] font-medium text-soft">
          {page && pdfUrl ? (
            <a href={`${pdfUrl}#page=${page}`} target="_blank" className="link">
              {pointer}
            </a>
          ) : (
            pointer
          )}
        </div>
      )}
    </>
  );
}
