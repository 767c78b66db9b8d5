import { useTranslations } from "next-intl";
import { lazy, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import { FailureText } from "@/components/ui/failure";
import { Callout } from "@/components/ui/page";
import type { LiveText } from "./use-live-text";

const Overlaps = lazy(() => import("./overlaps"));

/** Says in a word whether the server has everything that was typed in these texts. */
export function SaveStatus({ texts }: { texts: (LiveText | undefined)[] }) {
  const t = useTranslations("typing");
  const isSaved = texts.every((text) => text?.isSaved ?? true);
  const failure = texts.find((text) => text?.failure)?.failure;
  const isStuck = failure || texts.some((text) => text?.overlap);

  function status() {
    if (failure?.code === "offline") {
      const isKept = texts.every((text) => text?.isKept ?? true);
      return t(isSaved ? "offline" : isKept ? "offlineKept" : "offlineNotKept");
    }
    if (!isSaved) return t(isStuck ? "notSaved" : "sending");
    return texts.every((text) => text?.isLoaded) ? t("saved") : t("connecting");
  }

  return (
    <span role="status" className={`text-sm ${isStuck && !isSaved ? "text-danger" : "text-faint"}`}>
      {status()}
    </span>
  );
}

/** Whatever keeps a text from the server or from its readers, with what to do about it. */
export function Trouble({
  text,
  showsFailure = true,
}: {
  text: LiveText | undefined;
  showsFailure?: boolean;
}) {
  const t = useTranslations("typing");
  const [isPutOff, setIsPutOff] = useState(false);
  if (!text) return null;
  const { failure, problem, overlap, session, isSaved } = text;

  if (overlap && !isPutOff)
    return (
      <Suspense>
        <Overlaps
          overlap={overlap}
          onSettle={(chosen) => session.resolve(chosen)}
          onClose={() => setIsPutOff(true)}
        />
      </Suspense>
    );
  if (overlap)
    return (
      <Callout tone="danger">
        {t("overlapWaits")} <Button onClick={() => setIsPutOff(false)}>{t("choose")}</Button>
      </Callout>
    );
  if (failure && failure.code !== "offline")
    return (
      showsFailure && (
        <Callout tone="danger">
          {failure.code === "not_found" ? (
            t(isSaved ? "gone" : "goneUnsaved")
          ) : failure.code === "unauthenticated" ? (
            t.rich("signedOut", {
              link: (words) => (
                <a href="/login" target="_blank" className="underline">
                  {words}
                </a>
              ),
            })
          ) : (
            <FailureText failure={failure} />
          )}
        </Callout>
      )
    );
  return problem && <Callout tone="danger">{t("notShown", { problem })}</Callout>;
}
