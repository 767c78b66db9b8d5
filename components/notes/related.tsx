"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { call, type ResultOfCall } from "@/components/ui/call";
import { Link } from "@/components/ui/link";
import { Rows, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { showMath } from "@/lib/core/plain-math";

/** Asked for as it comes into view. As a part of the page, it would tie the page to every note in the lab. */
export function Related({ id }: { id: string }) {
  const t = useTranslations("talk");
  const place = useRef<HTMLDivElement>(null);
  const [items, setItems] = useState<ResultOfCall<"note.related">["items"]>([]);

  useEffect(() => {
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      const { result } = await call("note.related", { id });
      if (!result) return;
      watcher.disconnect();
      setItems(result.items);
    });
    if (place.current) watcher.observe(place.current);
    return () => watcher.disconnect();
  }, [id]);

  return (
    <div ref={place} className="not-empty:mt-10 print:hidden">
      {items.length > 0 && (
        <Section title={t("related")}>
          <Rows>
            {items.map(({ id, url, title, language, session, reason, shared }) => (
              <li key={id}>
                <Link href={url} lang={language ?? undefined} className="row-title">
                  {showMath(title)}
                </Link>
                <p className="facts">
                  {session && <Day date={session.date} />}
                  <span>{t("because", { reason, shared: shared.join(", ") })}</span>
                </p>
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </div>
  );
}
