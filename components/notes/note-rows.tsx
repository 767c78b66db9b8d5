import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { Rows } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { showMath } from "@/lib/core/plain-math";
import type { NoteRow } from "@/lib/server/notes/view";

export function NoteRows({ notes }: { notes: NoteRow[] }) {
  const t = useTranslations();
  return (
    <Rows>
      {notes.map(({ id, url, kind, title, language, session }) => (
        <li key={id} className="dated-row">
          <span>{session ? <Day date={session.date} /> : t("notes.kind", { kind })}</span>
          <Link href={url} lang={language ?? undefined} className={title ? "row-title" : "text-faint"}>
            {showMath(title) ?? t("common.untitled")}
          </Link>
        </li>
      ))}
    </Rows>
  );
}
