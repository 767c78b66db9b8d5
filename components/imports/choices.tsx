// What a person can tell the reader: the year, the order of dates, what each column holds, and who is who.
import { useTranslations } from "next-intl";
import { Select, TextField } from "@/components/ui/fields";
import { useAnswer } from "@/components/ui/use-answer";
import {
  COLUMN_ROLES,
  DATE_ORDERS,
  type Answers,
  type ColumnRole,
  type DateOrder,
  type FileKind,
} from "@/lib/core/imports/draft";
import { useFirst } from "./fold";
import type { Preview } from "./use-preview";

const GRID = "grid gap-x-4 gap-y-3 sm:grid-cols-3";

interface Answering {
  answers: Answers;
  onChange(answers: Answers): void;
}

export function DateAnswers({ asks, answers, onChange }: Answering & Pick<Preview, "asks">) {
  const t = useTranslations("imports");
  return (
    <div className={`${GRID} empty:hidden`}>
      {(asks.includes("year") || answers.year) && (
        <TextField
          name="year"
          label={t("year")}
          defaultValue={answers.year}
          inputMode="numeric"
          maxLength={4}
          onChange={({ target }) => {
            const digits = target.value.normalize("NFKC");
            if (/^(19|20)\d\d$/.test(digits)) onChange({ ...answers, year: Number(digits) });
          }}
        />
      )}
      {(asks.includes("order") || answers.order) && (
        <Select
          name="order"
          label={t("order")}
          value={answers.order ?? ""}
          choices={[{ value: "", label: "" }, ...DATE_ORDERS.map((value) => ({ value, label: t(value) }))]}
          onChange={({ target }) => onChange({ ...answers, order: (target.value as DateOrder) || undefined })}
        />
      )}
    </div>
  );
}

export function ColumnChoices({ tables, answers, onChange }: Answering & Pick<Preview, "tables">) {
  const t = useTranslations("imports");
  const [shown, more] = useFirst(tables, 10);
  const choices = COLUMN_ROLES.map((value) => ({ value, label: t(value) }));
  return (
    <div className="grid gap-5">
      {shown.map(({ file, line, columns }) => (
        <fieldset key={`${file}:${line}`} className={`${GRID} min-w-0`}>
          <legend className="mb-2 text-sm text-faint">{t("atLine", { line, text: file })}</legend>
          {columns.map(({ key, header, example, role }, index) => (
            <Select
              key={key}
              name={key}
              label={header || t("column", { number: index + 1 })}
              hint={<span className="block truncate">{example}</span>}
              value={answers.columns?.[key] ?? role}
              choices={choices}
              onChange={({ target }) =>
                onChange({ ...answers, columns: { ...answers.columns, [key]: target.value as ColumnRole } })
              }
            />
          ))}
        </fieldset>
      ))}
      {more}
    </div>
  );
}

export function FileChoices({ files, answers, onChange }: Answering & Pick<Preview, "files">) {
  const t = useTranslations("imports");
  const [shown, more] = useFirst(
    files.toSorted((a, b) => Number(a.kind === "attachment") - Number(b.kind === "attachment")),
    30,
  );
  return (
    <>
      <div className={`${GRID} wrap-anywhere`}>
        {shown.map(({ name, kind, reason, cause, choices }) => {
          const say = (said: string) => {
            const { [name]: _earlier, ...others } = answers.kinds ?? {};
            onChange({
              ...answers,
              kinds: said === "attachment" ? others : { ...others, [name]: said as FileKind },
            });
          };
          return (
            <Select
              key={name}
              name={name}
              label={name}
              hint={cause ?? (reason && t(`${reason}File`))}
              value={answers.kinds?.[name] ?? kind}
              choices={[...new Set([...choices, kind])].map((value) => ({ value, label: t(`${value}Kind`) }))}
              onChange={({ target }) => say(target.value)}
            />
          );
        })}
      </div>
      {more}
    </>
  );
}

export function PeopleChoices({
  people,
  onChange,
}: Pick<Preview, "people"> & { onChange(name: string, id: string | null): void }) {
  const t = useTranslations("imports");
  const [shown, more] = useFirst(people, 60);
  const members = useAnswer("person.names", {}).result?.items;
  if (!members) return null;
  const choices = [
    { value: "", label: t("newPerson") },
    ...members.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <>
      <div className={GRID}>
        {shown.map(({ name, id }) => (
          <Select
            key={name}
            name={name}
            label={name}
            defaultValue={id ?? ""}
            choices={choices}
            onChange={({ target }) => onChange(name, target.value || null)}
          />
        ))}
      </div>
      {more}
    </>
  );
}
