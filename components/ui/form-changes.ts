import { readForm, type FormValues } from "./read-form";

/** What the form was drawn with, whatever was typed into it before the script loaded. */
function defaultsOf(form: HTMLFormElement) {
  const copy = form.cloneNode(true) as HTMLFormElement;
  copy.reset();
  return readForm(copy);
}

/** A text field shows each new default until its value is set, which would pass for a change. */
function stopFollowingDefaults(form: HTMLFormElement) {
  for (const field of form.querySelectorAll<HTMLInputElement>("input, textarea"))
    if (field.type !== "file" && field.value === field.defaultValue) field.value = field.defaultValue;
}

/** A list's boxes can be drawn again in another order, which nobody chose. */
const comparable = (value: unknown) => JSON.stringify(Array.isArray(value) ? value.toSorted() : value);

/** Tells which fields differ from what the server is known to have had. */
export function trackChanges(form: HTMLFormElement) {
  let stored = defaultsOf(form);
  stopFollowingDefaults(form);
  return {
    /** Those it gives stay changed until `confirm`, since a save whose reply is lost may have been stored. */
    take(values: FormValues) {
      const changed = Object.entries(values).filter(
        ([name, value]) => comparable(value) !== comparable(stored[name]),
      );
      for (const [name] of changed) delete stored[name];
      return Object.fromEntries(changed);
    },
    confirm(values: FormValues) {
      stored = { ...values };
    },
  };
}
