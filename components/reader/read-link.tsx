import { useTranslations } from "next-intl";
import { ButtonLink, type Look } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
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
    <ButtonLink
      isLikely={paper.pdf !== null}
      look={look === "primary" && !paper.pdf ? "plain" : look}
      href={readPath(paper.id, noteId)}
    >
      {look !== "item" && <Icon name="book" />}
      {t(paper.pdf ? "read" : "addPdf")}
      {label && <span className="max-w-40 truncate font-normal">{label}</span>}
    </ButtonLink>
  );
}
