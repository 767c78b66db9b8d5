import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import type { Destination, Viewer } from "./viewer";

interface Entry {
  title: string;
  dest: Destination | null;
  items: Entry[];
}

function Entries({ entries, onPick }: { entries: Entry[]; onPick(destination: Destination): void }) {
  return (
    <ul className="[&_ul]:pl-4">
      {entries.map(({ title, dest, items }, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => dest && onPick(dest)}
            className="w-full rounded-md px-2 py-2.5 text-left text-sm hover:bg-wash sm:py-1.5"
          >
            {title}
          </button>
          {items.length > 0 && <Entries entries={items} onPick={onPick} />}
        </li>
      ))}
    </ul>
  );
}

export function Outline({ viewer }: { viewer?: Viewer }) {
  const t = useTranslations("reader");
  const [entries, setEntries] = useState<Entry[] | null>();
  useEffect(() => void viewer?.pdf.getOutline().then(setEntries, () => setEntries(null)), [viewer]);

  async function goTo(destination: Destination) {
    const target = await viewer?.pointOf(destination);
    if (target) viewer?.reveal({ ...target, width: 0, height: 0 });
  }

  if (entries === undefined) return null;
  return (
    <div className="p-2">
      {entries?.length ? (
        <Entries entries={entries} onPick={goTo} />
      ) : (
        <p className="reader-hint">{t("noOutline")}</p>
      )}
    </div>
  );
}
