import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { call, type CallFailure, type ResultOfCall } from "@/components/ui/call";
import { FailureCallout } from "@/components/ui/failure";
import { Menu } from "@/components/ui/menu";
import { randomId } from "@/components/ui/random-id";
import { ColumnChoices, DateAnswers, FileChoices, PeopleChoices } from "./choices";
import { Fold, Lines } from "./fold";
import { NoteRows } from "./note-rows";
import { Progress } from "./progress";
import type { Meaning } from "./source-text";
import { Examples, Unread, withExample } from "./teaching";
import { keep, NO_CHOICES } from "./use-choices";
import { usePreview, type ImportRequest, type Preview } from "./use-preview";

interface Props {
  request: ImportRequest;
  madeFor?: string[];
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

export default function Review({ request, madeFor, onDone }: Props) {
  const t = useTranslations("imports");
  const router = useRouter();

  const { preview, failure, isStale } = usePreview(request);
  const [share, setShare] = useState<number>();
  const [refusal, setRefusal] = useState<CallFailure>();
  const attempt = useRef<{ id: string; of: ImportRequest }>(undefined);
  const { corrections } = request;
  const answers = { ...preview?.recalled, ...request.answers };
  const { examples = [] } = answers;

  function change(changes: Partial<ImportRequest>) {
    setRefusal(undefined);
    keep((kept) => ({ ...kept, request: { ...request, ...changes } }));
  }

  // The same log, given again or mended, keeps its corrections. Another log starts with none.
  useEffect(() => {
    if (!madeFor || !preview || isStale) return;
    const isSameLog = preview.notes.some(({ key }) => madeFor.includes(key));
    keep(() => ({ isReviewing: true, request: isSameLog ? request : { ...request, ...NO_CHOICES } }));
  }, [madeFor, preview, isStale, request]);

  function goBack() {
    const keys = preview?.notes.flatMap(({ key, file }) => (file ? key : [])).slice(0, 100);
    keep((kept) => ({ request: kept.request, madeFor: keys ?? madeFor ?? [] }));
  }

  function teach(
    meaning: Meaning,
    text: string,
    place: { file: string; at: number },
    note?: Preview["notes"][number],
  ) {
    // What was typed would hide what the example gives.
    const untyped = note &&
      corrections[note.key] && { [note.key]: { ...corrections[note.key], [meaning]: undefined } };
    change({
      answers: { ...answers, examples: withExample(examples, meaning, text, place, note?.source) },
      corrections: { ...corrections, ...untyped },
    });
  }

  async function apply() {
    setShare(0);
    const poll = setInterval(async () => {
      const { result } = await call("import.progress", {});
      setShare((shown) => (shown === undefined ? shown : Math.max(shown, result?.share ?? 0)));
    }, 400);
    if (attempt.current?.of !== request) attempt.current = { id: randomId(), of: request };
    const { result, failure } = await call("import.apply", request, undefined, attempt.current.id);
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
          <DateAnswers asks={preview.asks} answers={answers} onChange={(answers) => change({ answers })} />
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
            <Fold title={t("tables")} count={preview.tables.length} hint={t("tablesHint")}>
              <ColumnChoices
                tables={preview.tables}
                answers={answers}
                onChange={(answers) => change({ answers })}
              />
            </Fold>
            <Fold title={t("files")} count={preview.files.length} hint={t("filesHint")}>
              <FileChoices
                files={preview.files}
                answers={answers}
                onChange={(answers) => change({ answers })}
              />
            </Fold>
            <Fold
              title={t("unread")}
              count={preview.unread.reduce(
                (count, { lines }) => count + new Set(lines.map(({ line }) => line)).size,
                0,
              )}
              hint={t("unreadHint")}
              isOpen={!preview.notes.some(({ source }) => source.length)}
            >
              <Unread unread={preview.unread} onTeach={teach} />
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
          <Examples
            examples={examples}
            onChange={(examples) => change({ answers: { ...answers, examples } })}
          />
          <NoteRows
            onTeach={(note, meaning, text, at) => teach(meaning, text, { file: note.file, at }, note)}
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
      <div className="sticky bottom-(--foot) grid gap-2 bg-page py-3">
        <FailureCallout failure={failure ?? refusal} />
        <div className="flex flex-wrap items-center gap-x-2 gap-y-2">
          <Button
            look="primary"
            disabled={!hasNews || isRunning || (!isStale && (!!failure || preview.asks.length > 0))}
            onClick={apply}
          >
            {t("apply")}
          </Button>
          <Button disabled={isRunning} onClick={goBack}>
            {t("back")}
          </Button>
          <Menu disabled={isRunning} className="mr-2">
            <Button look="dangerItem" onClick={() => change(NO_CHOICES)}>
              {t("clearCorrections")}
            </Button>
          </Menu>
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
