"use client";

import { useTranslations } from "next-intl";
import { lazy, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import type { ResultOfCall } from "@/components/ui/call";
import { ImportResult } from "./import-result";
import { SourceForm, type Uploaded } from "./source-form";
import { keep, NO_CHOICES, useKept } from "./use-choices";

const Review = lazy(() => import("./review"));

const review = (files: Uploaded[]) =>
  keep((kept) => ({ ...kept, request: { ...NO_CHOICES, ...kept.request, files }, isReviewing: true }));

/** The three steps: give the log, check what was read, see what came in. */
export function Importer() {
  const t = useTranslations("imports");
  const { request, isReviewing, madeFor } = useKept();
  const [result, setResult] = useState<ResultOfCall<"import.apply">>();
  if (result) return <ImportResult result={result} onMore={() => setResult(undefined)} />;

  function finish(done: ResultOfCall<"import.apply">) {
    setResult(done);
    keep(() => ({}));
  }

  return (
    <>
      {/* Hidden, not removed, so that going back finds the paste as it was. */}
      <div hidden={isReviewing}>
        <SourceForm onUploaded={review} />
        {request && (
          <Button look="quiet" className="mt-3" onClick={() => review(request.files)}>
            {t("resume")}
          </Button>
        )}
      </div>
      <Suspense>
        {request && isReviewing && <Review request={request} madeFor={madeFor} onDone={finish} />}
      </Suspense>
    </>
  );
}
