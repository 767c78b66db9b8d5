import { useTranslations } from "next-intl";
import { use, useState, type ReactNode } from "react";
import { act } from "@/components/live/act";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { AssigneeSelect } from "./assignee-select";
import { Composer } from "./composer";
import { Place } from "./context";
import { draftNames, useDraft, type Opening } from "./draft-key";
import { focusAround } from "./focus-around";
import { Remark } from "./remark";
import type { ShownTakeaway } from "./shown";
import { TaskBox } from "./task-box";

function Takeaway({ takeaway }: { takeaway: ShownTakeaway }) {
  const t = useTranslations("discussion");
  const { canWrite } = use(Place);
  const { id, assignee, isDone } = takeaway;
  // Arrow keys go through the names one by one, and each would be told. So a choice waits for its button.
  const [choice, setChoice] = useState<string>();

  async function give(assigneeId: string, fields: Element | null) {
    if (!(await act("takeaway.assign", { id, assigneeId }))) return;
    focusAround(fields);
    setChoice(undefined);
  }

  return (
    <Remark
      kind="takeaway"
      remark={takeaway}
      item={
        canWrite && (
          <Button look="item" onClick={() => setChoice(assignee?.id ?? "")}>
            {t("giveTo")}
          </Button>
        )
      }
    >
      {assignee && (
        <TaskBox id={id} isDone={isDone} canTick={canWrite} className="font-medium text-soft">
          {t("taskFor", { name: assignee.name })}
        </TaskBox>
      )}
      {choice !== undefined && (
        <span className="flex gap-2 py-1">
          <AssigneeSelect autoFocus value={choice} onChange={setChoice} />
          <Button onClick={({ currentTarget }) => give(choice, currentTarget.parentElement)}>
            {t("give")}
          </Button>
        </span>
      )}
    </Remark>
  );
}

export function TakeawayList({ takeaways, children }: { takeaways: ShownTakeaway[]; children?: ReactNode }) {
  return (
    <ul className="grid list-disc gap-3 pl-5 *:min-w-0 marker:text-accent empty:hidden">
      {takeaways.map((takeaway) => (
        <li key={takeaway.id} id={takeaway.id}>
          <Takeaway takeaway={takeaway} />
        </li>
      ))}
      {children}
    </ul>
  );
}

export function TakeawayComposer({ opening }: { opening?: Opening }) {
  const t = useTranslations("discussion");
  const { noteId } = use(Place);
  const name = draftNames.takeaway(noteId);
  const [assigneeId = "", setAssigneeId] = useDraft<string>(`${name}:assignee`);

  async function send(remark: { id: string; body: string }) {
    // The next one may be typed before the reply is here. A transition would hold this back until then.
    setTimeout(setAssigneeId);
    const outcome = await call("takeaway.add", { ...remark, noteId, assigneeId });
    if (outcome.failure) setTimeout(setAssigneeId, 0, assigneeId);
    return outcome;
  }

  const withAssignee = opening && {
    ...opening,
    open() {
      // The composer that opens is a new one, which reads this as a draft.
      setAssigneeId(assigneeId);
      opening.open();
    },
    close() {
      setAssigneeId(undefined);
      opening.close();
    },
  };

  return (
    <Composer
      name={name}
      label={t("takeaway")}
      placeholder={opening ? undefined : t("addTakeaway")}
      submitLabel={t("add")}
      sendsOnEnter
      send={send}
      opening={withAssignee}
    >
      <AssigneeSelect value={assigneeId} onChange={setAssigneeId} />
    </Composer>
  );
}
