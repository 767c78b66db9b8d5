"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Faces, type Named } from "@/components/ui/avatar";
import { Badge, Callout, Rows } from "@/components/ui/page";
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
  /** A session that would gain a slot. */
  isFull?: boolean;
}

interface SwapFormProps {
  noteId: string;
  /** Where the talk is now. */
  sessionId: string;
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
  onDone,
}: Omit<SwapFormProps, "destinations" | "sessionId"> & { chosen: Destination; onDone(): void }) {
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
    <div className="flex flex-row-reverse flex-wrap items-center justify-end gap-x-5">
      {kind === "turn" && canAsk && canDecide && (
        <Checkbox label={t("askFirst")} checked={asksFirst} onChange={() => setAsksFirst(!asksFirst)} />
      )}
      <Form {...request} onDone={onDone} className="grid gap-2">
        <Actions>
          <Submit>{labels[request.operation]}</Submit>
        </Actions>
      </Form>
    </div>
  );
}

export function SwapForm({ destinations, sessionId, ...turn }: SwapFormProps) {
  const t = useTranslations("turn");
  // A choice is of all that its row said. If any of that changes, nothing takes its place.
  const keyOf = ({ id, when, people, isFull }: Destination) =>
    [sessionId, id, when, namesOf(people), isFull].join();
  const usual = destinations.filter(({ isFull }) => !isFull);
  const full = destinations.filter(({ isFull }) => isFull);
  const first = usual.find(({ isAway }) => !isAway) ?? usual[0];
  const [chosenKey, choose] = useState(first && keyOf(first));
  const chosen = destinations.find((one) => keyOf(one) === chosenKey);

  const rowsOf = (some: Destination[]) => (
    <Rows className="*:py-0 empty:hidden">
      {some.map((one) => (
        <Option
          key={one.id}
          destination={one}
          isChosen={one === chosen}
          onChoose={() => choose(keyOf(one))}
        />
      ))}
    </Rows>
  );
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="mb-2 text-sm text-soft">{t("swapHint")}</legend>
        {rowsOf(usual)}
        {full.length > 0 && (
          <details>
            <summary className="w-fit py-3 text-sm font-medium">{t("fullSessions")}</summary>
            <p className="mb-2 text-sm text-soft">{t("fullSessionsHint")}</p>
            {rowsOf(full)}
          </details>
        )}
      </fieldset>
      {chosenKey && (
        <div className="sticky bottom-(--foot) bg-page py-3">
          {chosen ? (
            <SwapButton {...turn} chosen={chosen} onDone={() => choose(undefined)} />
          ) : (
            <Callout tone="accent">{t("choiceGone")}</Callout>
          )}
        </div>
      )}
    </>
  );
}

interface OptionProps {
  destination: Destination;
  isChosen: boolean;
  onChoose(): void;
}

function Option({ destination: { when, people, remark, isAway }, isChosen, onChoose }: OptionProps) {
  const t = useTranslations("turn");
  return (
    <li>
      <label className="flex min-h-12 cursor-pointer items-center gap-3 px-2 py-2 has-checked:bg-accent-wash">
        <input
          type="radio"
          name="destination"
          checked={isChosen}
          onChange={onChoose}
          className="size-4 shrink-0"
        />
        <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3">
          {when ? (
            <span className="w-full text-sm text-soft tabular-nums sm:w-36">{when}</span>
          ) : (
            <span className="font-medium">{t("anyone")}</span>
          )}
          {people.length > 0 && (
            <span className="labelled">
              <Faces people={people} />
              {namesOf(people)}
            </span>
          )}
          {remark && <span className="text-sm text-soft">{remark}</span>}
          {isAway && <Badge tone="danger">{t("someoneAway")}</Badge>}
        </span>
      </label>
    </li>
  );
}
