import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";
import { Icon, type IconName } from "@/components/ui/icon";

export function Tool({
  icon,
  label,
  ...props
}: ComponentProps<"button"> & { icon: IconName; label: string }) {
  return (
    <Button look="tool" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  );
}
