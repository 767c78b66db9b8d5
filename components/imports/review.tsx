import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { call, type CallFailure, type ResultOfCall } from "@/components/ui/call";
import { FailureCallout } from "@/components/ui/failure";
import { ColumnChoices, DateAnswers, PeopleChoices } from "./choices";
import { Fold, Lines } from "./fold";
import { NoteRows } from "./note-rows";
import { Progress } from "./progress";
import type { Uploaded } from "./source-form";
import { usePreview, type ImportRequest, type Preview } from "./use-preview";

interface Props {
  files: Uploaded[];
  onBack(): void;
  onDone(result: ResultOfCall<"import.apply">): void;
}

function countsOf({ notes, papers }: Preview) {
  const wanted = notes.filter(({ status }) => status !== "omitted");
  const talks = wanted.filter(({ kind }) => kind === "talk");
  return {
    talks: talks.length,
    sessions: new Set(talks.flatMap(({ date }) => date ?? [])).size,
    others: wanted.length - talks.length,
    papers: papers.length,
  };
}

export default function Review({ files, onBack, onDone }: Props) {
  const t = useTranslations("imports");
  const router = useRouter();
  const [request, setRequest] = useState<ImportRequest>({ files, answers: {}, corrections: {}, people: {} });
  const { preview, failure, isStale } = usePreview(request);
  const [share, setShare] = useState<number>();
  const [refusal, setRefusal] = useState<CallFailure>();
  const change = (changes: Partial<ImportRequest>) => setRequest({ ...request, ...changes });

  async function apply() {
    setShare(0);
    const poll = setInterval(async () => {
      const { result } = await call("import.progress", {});
      setShare((shown) => (shown === undefined ? shown : Math.max(shown, result?.share ?? 0)));
    }, 400);
    const { result, failure } = await call("import.apply", request);
    clearInterval(poll);
    setShare(undefined);
    setRefusal(failure);
    if (!result) return;
    onDone(result);
    router.refresh();
  }

  const hasNews =
    preview &&
    (preview.papers.length > 0 ||
      preview.notes.some(({ status }) => ["new", "grown", "changed"].includes(status)));
  const isRunning = share !== undefined;
  return (
    <div className="grid grid-cols-1 gap-5">
      {preview && (
        <fieldset disabled={isRunning} className="grid min-w-0 grid-cols-1 gap-5">
          <div role="status">
            <h2 className="text-lg font-semibold">{t("found", countsOf(preview))}</h2>
            <p className="text-sm text-faint">
              {t(hasNews || !preview.notes.length ? "checkHint" : "nothingNew")}
            </p>
          </div>
          {preview.warnings.length > 0 && (
            <div className="rounded-lg bg-mark/50 px-3.5 py-2.5">
              <Lines lines={preview.warnings} most={5} />
            </div>
          )}
          <DateAnswers
            asks={preview.asks}
            answers={request.answers}
            onChange={(answers) => change({ answers })}
          />
          <div className="divide-y border-y empty:hidden">
            <Fold
              title={t("people")}
              count={preview.people.length}
              hint={t("newPeople", { count: preview.people.filter(({ id }) => !id).length })}
            >
              <PeopleChoices
                people={preview.people}
                onChange={(name, id) => change({ people: { ...request.people, [name]: id } })}
              />
            </Fold>
            <Fold
              title={t("tables")}
              count={preview.tables.length}
              hint={t("tablesHint")}
              isOpen={!preview.notes.length}
            >
              <ColumnChoices
                tables={preview.tables}
                answers={request.answers}
                onChange={(answers) => change({ answers })}
              />
            </Fold>
            <Fold title={t("skipped")} count={preview.skipped.length} hint={t("skippedHint")}>
              <Lines
                lines={preview.skipped.map(({ line, text }) => t("atLine", { line, text }))}
                most={100}
              />
            </Fold>
            <Fold title={t("references")} count={preview.papers.length} isOpen={!preview.notes.length}>
              <Lines lines={preview.papers.map(({ title }) => title ?? t("untitled"))} most={20} />
            </Fold>
          </div>
          <NoteRows
            notes={preview.notes}
            corrections={request.corrections}
            onCorrect={(key, cells) =>
              change({
                corrections: { ...request.corrections, [key]: { ...request.corrections[key], ...cells } },
              })
            }
          />
        </fieldset>
      )}
      <div className="sticky bottom-0 grid gap-2 bg-page py-3">
        <FailureCallout failure={failure ?? refusal} />
        <div className="flex flex-wrap items-center gap-x-2 gap-y-2">
          <Button
            look="primary"
            disabled={!hasNews || isRunning || (!isStale && (!!failure || preview.asks.length > 0))}
            onClick={apply}
          >
            {t("apply")}
          </Button>
          <Button disabled={isRunning} onClick={onBack} className="mr-2">
            {t("back")}
          </Button>
          {isRunning ? (
            <Progress label={t("importing")} share={share || undefined} />
          ) : (
            isStale && <Progress label={t("reading")} />
          )}
        </div>
      </div>
    </div>
  );
}
