"use client";

import { clsx } from "clsx";
import { use, useId, type ComponentProps, type ReactNode } from "react";
import { FieldErrors } from "./form";

interface Labelled {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  className?: string;
}

function Field({
  name,
  label,
  hint,
  hideLabel,
  className,
  control,
}: Labelled & { control(wiring: object): ReactNode }) {
  const id = useId();
  const error = use(FieldErrors)[name];
  const note = error ?? hint;
  return (
    <div className={clsx("grid min-w-0 content-start gap-1.5", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "text-sm font-medium"}>
        {label}
      </label>
      {control({
        id,
        name,
        className: "control",
        "data-field": "",
        "aria-invalid": Boolean(error),
        "aria-describedby": note ? `${id}note` : undefined,
      })}
      {note && (
        <p
          id={`${id}note`}
          role={error ? "alert" : undefined}
          className={clsx("text-sm", error ? "text-danger" : "text-faint")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

function split<Props extends Labelled>({ name, label, hint, hideLabel, className, ...rest }: Props) {
  return [{ name, label, hint, hideLabel, className }, rest] as const;
}

export function TextField(props: Labelled & ComponentProps<"input">) {
  const [field, input] = split(props);
  return <Field {...field} control={(wiring) => <input {...wiring} {...input} />} />;
}

export function TextArea(props: Labelled & ComponentProps<"textarea">) {
  const [field, textarea] = split(props);
  return <Field {...field} control={(wiring) => <textarea rows={3} {...wiring} {...textarea} />} />;
}

export interface Choice {
  value: string | number;
  label: string;
}

/** Sends a number if the choices' values are numbers, and null for an empty value. */
export function Select(props: Labelled & ComponentProps<"select"> & { choices: Choice[] }) {
  const [field, { choices, ...select }] = split(props);
  const isNumeric = choices.some(({ value }) => typeof value === "number");
  const control = (wiring: object) => (
    <select data-numeric={isNumeric || undefined} {...wiring} {...select}>
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return <Field {...field} control={control} />;
}

export function Checkbox({
  label,
  hint,
  ...input
}: ComponentProps<"input"> & { label: ReactNode; hint?: ReactNode }) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2.5 text-sm sm:min-h-8">
      <input type="checkbox" className="size-4 shrink-0" {...input} />
      <span className="min-w-0">
        <span className="line-clamp-3">{label}</span>
        {hint && <span className="block text-faint">{hint}</span>}
      </span>
    </label>
  );
}

/** Sends the list of the values that are ticked. */
export function CheckboxGroup({
  name,
  label,
  hint,
  choices,
  chosen = [],
}: Labelled & { choices: Choice[]; chosen?: Choice["value"][] }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-medium">{label}</legend>
      <div className="grid grid-cols-2 gap-x-4 sm:grid-cols-3">
        {choices.map((choice) => (
          <Checkbox
            key={choice.value}
            name={`${name}[]`}
            data-numeric={typeof choice.value === "number" || undefined}
            defaultChecked={chosen.includes(choice.value)}
            {...choice}
          />
        ))}
      </div>
      {hint && <p className="mt-1 text-sm text-faint">{hint}</p>}
    </fieldset>
  );
}
