/** With no share, it shows only that work is going on. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <label className="flex items-center gap-3 text-sm text-soft tabular-nums">
      <progress value={share} className="h-1.5 w-32 accent-accent" />
      {label}
    </label>
  );
}
