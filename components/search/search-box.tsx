import { LIMITS } from "@/lib/core/limits";

/** The text field of a filter form, on a row of its own. */
export function SearchBox({
  label,
  button,
  value,
  autoFocus,
}: {
  label: string;
  button: string;
  value?: string;
  autoFocus?: boolean;
}) {
  return (
    <div className="flex w-full gap-2">
      <input
        key={value}
        type="search"
        name="q"
        aria-label={label}
        placeholder={label}
        defaultValue={value}
        maxLength={LIMITS.title}
        autoFocus={autoFocus}
        className="control"
      />
      <button className="button plain-button shrink-0">{button}</button>
    </div>
  );
}
