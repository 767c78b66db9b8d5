import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import type { TextSession } from "./session";

/** Typing whose note or question has gone. No editor can open it, so it is shown here until it is sent or discarded. */
export default function Stranded({ session }: { session: TextSession }) {
  const t = useTranslations("common");
  const [isDiscarded, setIsDiscarded] = useState(false);
  if (isDiscarded) return null;

  function discard() {
    session.forget();
    setIsDiscarded(true);
  }

  return (
    <aside aria-label={t("typedText")} className="bg-accent-wash px-4 py-2 text-sm print:hidden">
      <details className="mx-auto max-w-2xl">
        <summary className="cursor-pointer">{t("typingStranded")}</summary>
        <textarea
          readOnly
          rows={8}
          aria-label={t("typedText")}
          value={session.writer.text.toString()}
          className="control my-2"
        />
        <Button look="danger" onClick={discard}>
          {t("discard")}
        </Button>
      </details>
    </aside>
  );
}
