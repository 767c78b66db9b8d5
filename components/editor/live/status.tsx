import { useTranslations } from "next-intl";
import { lazy, Suspense, useState, useSyncExternalStore } from "react";
import { Button } from "@/components/ui/button";
import { FailureText } from "@/components/ui/failure";
import { Callout } from "@/components/ui/page";
import { standingOfTab, watchTab } from "./sessions";
import type { LiveText } from "./use-live-text";

const Overlaps = lazy(() => import("./overlaps"));

const OFFLINE = { saved: "offline", kept: "offlineKept", notKept: "offlineNotKept" } as const;

/** Says in a word whether the server has everything that was typed in these texts or, while offline, in this tab. */
export function SaveStatus({ texts }: { texts: (LiveText | undefined)[] }) {
  const t = useTranslations("typing");
  const standing = useSyncExternalStore(watchTab, standingOfTab);
  const failure = texts.find((text) => text?.failure)?.failure;
  const isOffline = failure?.code === "offline";
  const isSaved = isOffline ? standing === "saved" : texts.every((text) => text?.isSaved ?? true);
  const isStuck = failure || texts.some((text) => text?.overlap);

  function status() {
    if (isOffline) return t(OFFLINE[standing]);
    if (!isSaved) return t(isStuck ? "notSaved" : "sending");
    return texts.every((text) => text?.isLoaded) ? t("saved") : t("connecting");
  }

  return (
    <span role="status" className={`text-sm ${isStuck && !isSaved ? "text-danger" : "text-faint"}`}>
      {status()}
    </span>
  );
}

/** Asks what to keep of an overlap. For a text that is not on the screen it says what it is `about`, and waits to be opened. */
export function OverlapChoice({ text: { overlap, session }, about }: { text: LiveText; about?: string }) {
  const t = useTranslations("typing");
  const [isOpen, setIsOpen] = useState(about === undefined);
  if (!overlap) return null;
  if (isOpen)
    return (
      <Suspense>
        <Overlaps
          overlap={overlap}
          onSettle={(chosen) => session.resolve(chosen)}
          onClose={() => setIsOpen(false)}
        />
      </Suspense>
    );
  return (
    <Callout tone="danger">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          {about && <p className="truncate font-medium">{about}</p>}
          {t("overlapWaits")}
        </div>
        <Button className="shrink-0" onClick={() => setIsOpen(true)}>
          {t("choose")}
        </Button>
      </div>
    </Callout>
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
  if (!text) return null;
  const { failure, problem, overlap, isSaved } = text;

  if (overlap) return <OverlapChoice text={text} />;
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
