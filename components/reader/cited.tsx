import { useTranslations } from "next-intl";
import { FailureCallout } from "@/components/ui/failure";
import { Link } from "@/components/ui/link";
import { Prose } from "@/components/ui/prose";
import { Day } from "@/components/ui/time";
import { useAnswer } from "@/components/ui/use-answer";
import { showMath } from "@/lib/core/plain-math";

/** The papers that this one cites and the lab has read. */
export function Cited({ fileId }: { fileId: string }) {
  const t = useTranslations("reader");
  const { result, failure } = useAnswer("pdf.cited", { id: fileId });
  if (!result) return <FailureCallout failure={failure} />;
  if (!result.items.length) return <p className="reader-hint">{t("noneCited")}</p>;
  return (
    <ul className="divide-y">
      {result.items.map(({ title, url, date, language, takeaways }) => (
        <li key={url + title} className="px-4 py-3 text-sm">
          <Link href={url} className="font-medium hover:text-accent">
            {showMath(title)}
          </Link>
          {date && <Day date={date} className="block text-faint" />}
          <ul className="mt-1 list-disc pl-5 text-soft marker:text-accent">
            {takeaways.map(({ id, bodyHtml }) => (
              <li key={id}>
                <Prose html={bodyHtml} lang={language} />
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
