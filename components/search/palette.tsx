import { Command } from "cmdk";
import { useRouter } from "next/navigation";
import { useLocale } from "next-intl";
import { useState, type ReactNode, type RefObject } from "react";
import DialogPanel from "@/components/ui/dialog-panel";
import { FailureCallout } from "@/components/ui/failure";
import { useAnswer } from "@/components/ui/use-answer";
import { LIMITS } from "@/lib/core/limits";
// Its words come with its code, so that pages do not carry them.
import { palette } from "@/lib/core/messages/palette";
import { paths, withQuery } from "@/lib/core/paths";
import type { Role } from "@/lib/core/policy";
import { matchKey } from "@/lib/core/text";
import { destinationsFor } from "./destinations";
import { highlighted } from "./highlighted";

interface PaletteProps {
  role: Role;
  q: string;
  setQ(q: string): void;
  onClose(): void;
  returnFocusTo: RefObject<HTMLElement | null>;
}

export default function Palette({ role, q, setQ, onClose, returnFocusTo }: PaletteProps) {
  const language = useLocale();
  const router = useRouter();
  const [picked, setPicked] = useState("");
  const notes = useAnswer("search.query", { q, limit: 7 });
  const people = useAnswer("person.names", {}).result?.items ?? [];

  const typed = q.trim();
  const choices: { path: string; content: ReactNode; isStale?: boolean }[] = [
    ...destinationsFor(q, role).map(({ path, name }) => ({ path, content: name[language] })),
    ...people
      .filter(({ name }) => typed && matchKey(name).includes(matchKey(q)))
      .slice(0, 3)
      .map(({ id, name }) => ({ path: paths.person(id), content: name })),
    ...(/^(19|20|21)\d\d$/.test(typed)
      ? [{ path: paths.year(Number(typed)), content: `${palette.log[language]} ${typed}` }]
      : []),
    ...(notes.result?.items ?? []).map((item) => ({
      path: item.url,
      isStale: !notes.isCurrent,
      content: (
        <div lang={item.language ?? undefined} className="min-w-0">
          <p className="truncate font-medium">
            {item.title ? highlighted(item.title, item.titleHighlights) : item.date}
          </p>
          <p className="truncate text-soft">{highlighted(item.snippet, item.highlights)}</p>
        </div>
      ),
    })),
    ...(typed
      ? [
          { path: withQuery("/search", { q }), content: palette.allResults[language] },
          { path: withQuery("/papers", { q }), content: palette.inPapers[language] },
        ]
      : []),
  ];
  // Enter must not open a result of what was typed a moment ago.
  const selected = choices.find(({ path }) => path === picked) ?? choices.find(({ isStale }) => !isStale);

  function go(path: string) {
    onClose();
    router.push(path);
  }

  return (
    <DialogPanel wide title={palette.title[language]} onClose={onClose} returnFocusTo={returnFocusTo}>
      <Command
        label={palette.title[language]}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={selected?.path}
        onValueChange={setPicked}
      >
        <Command.Input
          autoFocus
          value={q}
          onValueChange={(text) => {
            setQ(text);
            setPicked("");
          }}
          maxLength={LIMITS.title}
          className="control"
        />
        <Command.List label={palette.title[language]} className="mt-3 max-h-[55vh] overflow-y-auto">
          {choices.map(({ path, content }) => (
            <Command.Item
              key={path}
              value={path}
              onSelect={() => go(path)}
              className="flex min-h-11 cursor-pointer items-center rounded-lg px-3 py-1.5 text-sm aria-selected:bg-wash sm:min-h-9"
            >
              {content}
            </Command.Item>
          ))}
        </Command.List>
        <FailureCallout failure={notes.failure} />
      </Command>
    </DialogPanel>
  );
}
