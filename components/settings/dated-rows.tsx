import type { ReactNode } from "react";
import { Rows } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";

interface Dated {
  id: string;
  name: string;
  createdAt: Date;
  detail?: ReactNode;
  control?: ReactNode;
}

/** Things with a name and a time, such as logins and backups, each with what can be done to it. */
export function DatedRows({ items }: { items: Dated[] }) {
  return (
    <Rows className="empty:hidden">
      {items.map(({ id, name, createdAt, detail, control }) => (
        <li key={id} className="flex items-center justify-between gap-4">
          <div className="min-w-0">
            <p className="line-clamp-2">{name}</p>
            <p className="text-sm text-faint">
              <Moment at={createdAt} />
              {detail}
            </p>
          </div>
          <div className="shrink-0">{control}</div>
        </li>
      ))}
    </Rows>
  );
}
