"use client";

import { useRouter } from "next/navigation";
import { createContext, startTransition, use, useOptimistic, type ReactNode } from "react";
import { withQuery } from "@/lib/core/paths";
import { giveSlot, writeChoices, type Placed } from "@/lib/core/schedule/rearrange";

type Arrangement = Parameters<typeof giveSlot>[0] & {
  members: { id: string; name: string }[];
  /** The preview's address, apart from its choices. */
  query: Record<string, string>;
};

const Current = createContext({
  arrangement: { choices: [], turns: [], booked: [], members: [], query: {} } as Arrangement,
  isPending: false,
  arrange: (_: Arrangement) => {},
});

/** A choice shows at once, and the next builds on it, while the server fills in the rota around them. */
export function Rearranging({ children, ...settled }: Arrangement & { children: ReactNode }) {
  const router = useRouter();
  const [pending, show] = useOptimistic<Arrangement | null>(null);
  const arrange = (next: Arrangement) =>
    startTransition(() => {
      show(next);
      const query = { ...next.query, chosen: writeChoices(next.choices) };
      router.replace(withQuery("/schedule/plan", query), { scroll: false });
    });
  return (
    <Current value={{ arrangement: pending ?? settled, isPending: pending !== null, arrange }}>
      {children}
    </Current>
  );
}

/** For controls that were made from the server's preview, and would leave out a choice that it has yet to show. */
export const WhenSettled = ({ children }: { children: ReactNode }) => (
  <div inert={use(Current).isPending} className="flex flex-wrap items-center gap-x-5 inert:opacity-50">
    {children}
  </div>
);

/** Who gets one of a date's slots. One beyond its turns is open. */
export function TermChoice({ date, slot, label }: { date: string; slot: number; label: string }) {
  const { arrangement, arrange } = use(Current);
  const { members, turns, booked } = arrangement;
  const onDate = (turn: Placed) => turn.date === date;
  const personId = turns.filter(onDate)[slot]?.personId;
  const present = [...turns, ...booked].filter(onDate).map((turn) => turn.personId);
  const choose = (takerId: string) =>
    arrange({ ...arrangement, ...giveSlot(arrangement, date, takerId, personId) });

  return (
    <select
      aria-label={label}
      value={personId ?? ""}
      onChange={({ target }) => choose(target.value)}
      className="control font-medium"
    >
      {!personId && <option value="">—</option>}
      {members
        .filter(({ id }) => id === personId || !present.includes(id))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </select>
  );
}
