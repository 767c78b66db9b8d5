// Each chart is its own table: the figures stand in the cells, so it reads aloud and prints as it looks.
import { useLocale, useTranslations } from "next-intl";
import { formatDate } from "@/lib/core/dates";
import type { Tally } from "@/lib/core/overview/tally";

const ROWS_SHOWN = 15;
const inked = "[print-color-adjust:exact]";

function PeriodHeaders({ periods }: { periods: string[] }) {
  const language = useLocale();
  return periods.map((period) => (
    <th key={period} scope="col" className="px-0.5 py-1 text-xs font-normal whitespace-nowrap text-faint">
      {period.length > 4 ? formatDate(`${period}-01`, language, "shortMonth") : period}
    </th>
  ));
}

function Scrolling({ label, children }: { label: string; children: React.ReactNode }) {
  return (
    <div
      role="group"
      tabIndex={0}
      aria-label={label}
      className="break-inside-avoid overflow-x-auto print:overflow-visible"
    >
      {children}
    </div>
  );
}

export function Columns({ label, periods, counts }: { label: string; periods: string[]; counts: number[] }) {
  const most = Math.max(1, ...counts);
  return (
    <Scrolling label={label}>
      <table
        className="w-full table-fixed text-center text-sm tabular-nums"
        style={{ minWidth: `${periods.length * 1.65}rem` }}
      >
        <tbody>
          <tr className="border-b">
            {counts.map((count, index) => (
              <td key={index} className="px-1 pb-0 align-bottom">
                {count}
                <div
                  className={`mx-auto max-w-10 rounded-t-sm bg-accent ${inked}`}
                  style={{ height: `${(count / most) * 6}rem` }}
                />
              </td>
            ))}
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <PeriodHeaders periods={periods} />
          </tr>
        </tfoot>
      </table>
    </Scrolling>
  );
}

interface RowsProps {
  rows: Tally[];
  pathOf?(key: string): string;
}

const Name = ({ row, pathOf }: { row: Tally } & Pick<RowsProps, "pathOf">) => (
  <th scope="row" className="w-36 min-w-28 py-1 pr-3 text-left font-normal sm:w-52">
    {pathOf ? (
      <a href={pathOf(row.key)} className="hover:text-accent">
        {row.name}
      </a>
    ) : (
      row.name
    )}
  </th>
);

export function Bars({ rows, pathOf }: RowsProps) {
  const most = rows[0]?.total ?? 1;
  return (
    <table className="w-full text-sm tabular-nums">
      <tbody>
        {rows.map((row) => (
          <tr key={row.key}>
            <Name row={row} pathOf={pathOf} />
            <td>
              <div className="flex items-center gap-2">
                <div
                  className={`h-3 rounded-r-sm bg-accent ${inked}`}
                  style={{ width: `${(row.total / most) * 85}%` }}
                />
                {row.total}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A row for each of the most frequent things, shaded by how often it came up in each period. */
export function Grid({ label, periods, rows, pathOf }: RowsProps & { label: string; periods: string[] }) {
  const t = useTranslations("overview");
  const shown = rows.slice(0, ROWS_SHOWN);
  const rest = rows.slice(ROWS_SHOWN);
  const most = Math.max(...shown.flatMap(({ counts }) => counts));
  const shade = (count: number) => ({
    background: `color-mix(in srgb, var(--color-accent) ${10 + (count / most) * 30}%, transparent)`,
  });
  return (
    <>
      <Scrolling label={label}>
        <table className={`w-full text-center text-sm tabular-nums ${inked}`}>
          <thead>
            <tr>
              <th scope="col" className="text-left text-xs font-normal text-faint">
                {label}
              </th>
              <PeriodHeaders periods={periods} />
              <th scope="col" className="pl-2 text-xs font-normal whitespace-nowrap text-faint">
                {t("total")}
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.key} className="border-t">
                <Name row={row} pathOf={pathOf} />
                {row.counts.map((count, index) => (
                  <td key={index} style={count ? shade(count) : undefined}>
                    {count || null}
                  </td>
                ))}
                <td className="pl-2 font-medium">{row.total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
      {rest.length > 0 && (
        <p className="mt-2 text-sm text-faint">
          {t("others", { list: rest.map(({ name, total }) => `${name} (${total})`).join(", ") })}
        </p>
      )}
    </>
  );
}
