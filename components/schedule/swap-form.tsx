"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Faces, type Named } from "@/components/ui/avatar";
import { Badge, Rows } from "@/components/ui/page";
import { Checkbox } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { namesOf } from "@/components/notes/presenters";

/** Where a turn could go: to another's date, into a session's free slot, or to whoever answers first. */
export interface Destination {
  kind: "anyone" | "turn" | "session";
  id: string;
  when?: string;
  people: Named[];
  remark?: string;
  isAway?: boolean;
}

interface SwapFormProps {
  noteId: string;
  destinations: Destination[];
  /** Whether the other presenter may be asked, and whether the swap may be made without that. */
  canAsk: boolean;
  canDecide: boolean;
}

function SwapButton({
  noteId,
  chosen,
  canAsk,
  canDecide,
}: Omit<SwapFormProps, "destinations"> & { chosen: Destination }) {
  const t = useTranslations("turn");
  const [asksFirst, setAsksFirst] = useState(!canDecide);
  const { kind, id } = chosen;
  const request =
    kind === "session"
      ? ({ operation: "note.move", values: { id: noteId, sessionId: id }, done: t("moved") } as const)
      : kind === "turn" && !(canAsk && asksFirst)
        ? ({ operation: "note.swap", values: { id: noteId, otherId: id }, done: t("swapped") } as const)
        : ({
            operation: "swap.offer",
            values: { noteId, otherId: kind === "turn" ? id : undefined },
            done: t("asked"),
          } as const);
  const labels = { "note.move": t("move"), "note.swap": t("swap"), "swap.offer": t("ask") };

  return (
    <div className="sticky bottom-(--foot) flex flex-row-reverse flex-wrap items-center justify-end gap-x-5 bg-page py-3">
      {kind === "turn" && canAsk && canDecide && (
        <Checkbox label={t("askFirst")} checked={asksFirst} onChange={() => setAsksFirst(!asksFirst)} />
      )}
      <Form {...request} className="grid gap-2">
        <Actions>
          <Submit>{labels[request.operation]}</Submit>
        </Actions>
      </Form>
    </div>
  );
}

export function SwapForm({ destinations, ...turn }: SwapFormProps) {
  const t = useTranslations("turn");
  // If the chosen one goes meanwhile, none takes its place: the button would act on a date that nobody picked.
  const [chosenId, choose] = useState((destinations.find(({ isAway }) => !isAway) ?? destinations[0])?.id);
  const chosen = destinations.find(({ id }) => id === chosenId);
  if (!destinations.length) return <p className="text-soft">{t("nowhere")}</p>;

  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 text-sm text-soft">{t("swapHint")}</legend>
        <Rows className="*:py-0">
          {destinations.map((one) => (
            <li key={one.id}>
              <label className="flex min-h-12 cursor-pointer flex-wrap items-center gap-x-3 px-2 py-2 has-checked:bg-accent-wash">
                <input
                  type="radio"
                  name="destination"
                  checked={one === chosen}
                  onChange={() => choose(one.id)}
                  className="size-4"
                />
                {one.when ? (
                  <span className="text-sm text-soft tabular-nums sm:w-36">{one.when}</span>
                ) : (
                  <span className="font-medium">{t("anyone")}</span>
                )}
                <span className="labelled">
                  <Faces people={one.people} />
                  {namesOf(one.people)}
                </span>
                {one.remark && <span className="text-sm text-soft">{one.remark}</span>}
                {one.isAway && <Badge tone="danger">{t("someoneAway")}</Badge>}
              </label>
            </li>
          ))}
        </Rows>
      </fieldset>
      {chosen && <SwapButton {...turn} chosen={chosen} />}
    </>
  );
}
