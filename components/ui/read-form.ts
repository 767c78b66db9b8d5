type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type FormValues = Record<string, unknown>;

const NULL_WHEN_EMPTY = ["number", "date", "time", "select-one"];

function valueOf(control: Control) {
  if (control.value === "" && NULL_WHEN_EMPTY.includes(control.type)) return null;
  return control.type === "number" || "numeric" in control.dataset ? Number(control.value) : control.value;
}

/**
 * A form's values as an operation's input. A name that ends in [] makes a list, a lone checkbox a boolean,
 * and a number input or `data-numeric` a number. A control with `form=""` is left out.
 */
export function readForm(form: HTMLFormElement) {
  const values: FormValues = {};
  for (const control of form.querySelectorAll<Control>(
    ":is(input, select, textarea)[name]:enabled:not([form])",
  )) {
    const { name, type } = control;
    const isOff = (type === "checkbox" || type === "radio") && !(control as HTMLInputElement).checked;
    if (name.endsWith("[]")) {
      const list = (values[name.slice(0, -2)] ??= []) as unknown[];
      if (!isOff && control.value !== "") list.push(valueOf(control));
    } else if (type === "checkbox") {
      values[name] = !isOff;
    } else if (!isOff) {
      values[name] = valueOf(control);
    }
  }
  return values;
}
