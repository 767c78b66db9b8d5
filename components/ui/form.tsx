"use client";

import { useRouter } from "next/navigation";
import {
  createContext,
  startTransition,
  use,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from "react";
import { useFormStatus } from "react-dom";
import type { OperationInput, OperationName } from "@/lib/server/operations";
import { Button } from "./button";
import { call, type CallFailure, type ResultOfCall } from "./call";
import { CloseDialog } from "./dialog";
import { FailureCallout } from "./failure";
import { trackChanges } from "./form-changes";
import { randomId } from "./random-id";
import { readForm, type FormValues } from "./read-form";
import { toast } from "./toast";

export const FieldErrors = createContext<Record<string, string>>({});

interface BaseFormProps {
  /** Gets the fields' values, and returns what went wrong, if anything. */
  send(values: FormValues): Promise<CallFailure | undefined>;
  /** For a form that edits: sends only the fields that were changed, so that others' changes meanwhile stand. */
  changesOnly?: boolean;
  /** Empties the fields after success. */
  resets?: boolean;
  className?: string;
  children: ReactNode;
}

/** The event that a form gets once the server has all that it holds. */
export const SENT = "sent";

const refuse = (event: Event) => event.preventDefault();

/**
 * An action, unlike onSubmit, also catches a submit made before the script has loaded. But React resets the
 * form after any action, failed or not, and does so while its own events are off.
 */
const refuseResets = (form: HTMLFormElement) => form.addEventListener("reset", refuse);

function reset(form: HTMLFormElement) {
  form.removeEventListener("reset", refuse);
  form.reset();
  refuseResets(form);
}

/** A form that shows each error beside its field, and never loses what was typed. */
export function BaseForm({ send, changesOnly, resets, className = "grid gap-4", children }: BaseFormProps) {
  const element = useRef<HTMLFormElement>(null);
  const changes = useRef<ReturnType<typeof trackChanges>>(undefined);
  const [errors, setErrors] = useState<{ fields?: Record<string, string>; other?: CallFailure }>({});

  useLayoutEffect(() => {
    if (!element.current) return;
    refuseResets(element.current);
    changes.current = changesOnly ? trackChanges(element.current) : undefined;
  }, [changesOnly]);

  async function submit() {
    const form = element.current;
    if (!form) return;
    const values = readForm(form);
    const failure = await send(changes.current?.take(values) ?? values);
    if (!failure) {
      delete form.dataset.unsent;
      changes.current?.confirm(values);
      const hasTypedOn = JSON.stringify(readForm(form)) !== JSON.stringify(values);
      if (!hasTypedOn) form.dispatchEvent(new Event(SENT));
      if (resets && !hasTypedOn) reset(form);
    }
    const [firstField] = Object.keys(failure?.fields ?? {});
    const control =
      firstField && form.querySelector<HTMLElement>(`[data-field][name="${CSS.escape(firstField)}"]`);
    if (control) control.focus();
    setErrors(control ? { fields: failure?.fields } : { other: failure });
  }

  return (
    <form
      ref={element}
      action={submit}
      onInput={({ currentTarget }) => (currentTarget.dataset.unsent = "")}
      className={className}
    >
      <FieldErrors value={errors.fields ?? {}}>{children}</FieldErrors>
      <FailureCallout failure={errors.other} />
    </form>
  );
}

interface FormProps<Name extends OperationName> extends Omit<BaseFormProps, "send"> {
  operation: Name;
  /** The part of the input that is not typed in. */
  values?: Partial<OperationInput<Name>>;
  /** Announced when it has worked. */
  done?: string;
  /** A path to go to then. `{id}` and the like are filled in from the result. */
  goTo?: string;
  onDone?(result: ResultOfCall<Name>): unknown;
}

/** Sends its fields to an operation. Then it closes the dialog it is in, and shows the page as it now is. */
export function Form<Name extends OperationName>({
  operation,
  values,
  done,
  goTo,
  onDone,
  ...props
}: FormProps<Name>) {
  const router = useRouter();
  const closeDialog = use(CloseDialog);
  /** Its id stays the same while the input does, so that sending again after a lost reply acts once. */
  const attempt = useRef<{ id: string; json: string }>(undefined);

  async function send(typed: FormValues) {
    const input = { ...values, ...typed } as OperationInput<Name>;
    const json = JSON.stringify(input);
    if (attempt.current?.json !== json) attempt.current = { id: randomId(), json };
    const { result, failure } = await call(operation, input, undefined, attempt.current.id);
    if (failure) return failure;
    attempt.current = undefined;
    await onDone?.(result);
    if (done) toast({ text: done });
    startTransition(() => {
      closeDialog();
      if (goTo) router.push(goTo.replace(/\{(\w+)\}/g, (_, key) => Object(result)[key]));
      router.refresh();
    });
  }

  return <BaseForm send={send} {...props} />;
}

export function Submit({ look = "primary", disabled, ...props }: ComponentProps<typeof Button>) {
  const { pending } = useFormStatus();
  return <Button type="submit" look={look} disabled={pending || disabled} {...props} />;
}

/** The row of buttons at the foot of a form. */
export function Actions({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap items-center gap-2">{children}</div>;
}
