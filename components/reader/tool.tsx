import { clsx } from "clsx";
import type { ComponentProps } from "react";
import { Icon, type IconName } from "@/components/ui/icon";

export function Tool({
  icon,
  label,
  className,
  ...props
}: ComponentProps<"button"> & { icon: IconName; label: string }) {
  return (
    <button type="button" aria-label={label} title={label} className={clsx("tool", className)} {...props}>
      <Icon name={icon} />
    </button>
  );
}
