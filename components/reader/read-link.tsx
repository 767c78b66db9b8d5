import { useTranslations } from "next-intl";
import { ButtonLink, type Look } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { readPath } from "@/lib/core/paths";

interface ReadLinkProps {
  paper: { id: string; pdf: { thumbnail: string | null } | null };
  noteId?: string;
}

/** The way into the reader, which is also where a paper with no PDF gets one. */
export function ReadLink({
  paper,
  noteId,
  look = "primary",
  label,
}: ReadLinkProps & Look & { label?: string }) {
  const t = useTranslations("reader");
  return (
    <ButtonLink look={paper.pdf ? look : "plain"} href={readPath(paper.id, noteId)}>
      <Icon name="book" />
      {t(paper.pdf ? "read" : "addPdf")}
      {label && <span className="max-w-40 truncate font-normal">{label}</span>}
    </ButtonLink>
  );
}

/** A paper's first page, small. It stands beside a `ReadLink`, so keyboards and screen readers pass it by. */
export function Thumbnail({ paper, noteId }: ReadLinkProps) {
  if (!paper.pdf?.thumbnail) return null;
  return (
    <Link href={readPath(paper.id, noteId)} aria-hidden tabIndex={-1} className="shrink-0 print:hidden">
      {/* eslint-disable-next-line @next/next/no-img-element -- It is drawn to size already. */}
      <img
        src={paper.pdf.thumbnail}
        alt=""
        className="aspect-3/4 w-16 rounded-sm border bg-[#fff] object-cover object-top sm:w-20"
      />
    </Link>
  );
}
