"use client";

import { useRouter } from "next/navigation";
import { createContext, use, type ReactNode } from "react";
import { withQuery } from "@/lib/core/paths";
import { giveSlot, writeChoices } from "@/lib/core/schedule/rearrange";

type Arrangement = Parameters<typeof giveSlot>[0] & {
  members: { id: string; name: string }[];
  /** The preview's address, apart from its choices. */
  query: Record<string, string>;
};

const Current = createContext<Arrangement>({ choices: [], turns: [], booked: [], members: [], query: {} });

export const Rearranging = ({ children, ...arrangement }: Arrangement & { children: ReactNode }) => (
  <Current value={arrangement}>{children}</Current>
);

/** Who gets one slot of the preview. With no `personId`, it is open. */
export function TermChoice({ date, personId, label }: { date: string; personId?: string; label: string }) {
  const router = useRouter();
  const arrangement = use(Current);
  const { members, turns, booked, query } = arrangement;
  const present = [...turns, ...booked].filter((turn) => turn.date === date).map((turn) => turn.personId);

  function choose(takerId: string) {
    const chosen = writeChoices(giveSlot(arrangement, date, takerId, personId));
    router.replace(withQuery("/schedule/plan", { ...query, chosen }), { scroll: false });
  }

  return (
    <select
      aria-label={label}
      value={personId ?? ""}
      onChange={({ target }) => choose(target.value)}
      className="control w-40 max-w-full font-medium"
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
