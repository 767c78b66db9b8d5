import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { onSheet, pageAt, type Spot } from "@/lib/core/meeting/place";
import { Frame, scrollAfterStep } from "./frame";
import { Opening } from "./opening";
import { PdfPage } from "./pdf-page";
import { SheetBar } from "./sheet-bar";
import { StagedQuestion } from "./staged-question";
import type { Talk } from "./types";
import { useKeys } from "./use-keys";
import type { Meeting } from "./use-meeting";
import { usePdf } from "./use-pdf";
import { WriteUp } from "./write-up";

/** A projector shows about half of a paper's page. */
const PAGE_STEP = 0.5;

interface StageProps {
  meeting: Meeting;
  talk: Talk;
  joinCode: ReactNode;
  /** Moves along the agenda. */
  onStep(by: 1 | -1): void;
}

/** What the room looks at during a talk: its title or a sheet, and beside that a question. */
export function Stage({ meeting, talk, joinCode, onStep }: StageProps) {
  const t = useTranslations("meeting");
  const { place, question, isLeader, go } = meeting;
  const frame = useRef<HTMLDivElement>(null);
  const file = talk.sheets.find(({ id }) => id === place.sheetId);
  const isWriteUp = place.sheetId === talk.id;
  const { pdf, hasFailed } = usePdf(file?.url);
  const page = Math.min(pageAt(place), pdf?.numPages ?? Infinity);
  const passage =
    question?.passage?.sheetId === place.sheetId && (isWriteUp || question.passage.page === page)
      ? question.passage
      : undefined;
  const onPoint = isLeader ? (spot: Spot | null) => go({ ...place, spot }) : undefined;

  /** One key goes through the title, the slides and then the questions. */
  function advance(by: 1 | -1) {
    if (question) return onStep(by);
    const slides = talk.sheets.find(({ kind }) => kind === "slides");
    if (!frame.current) return by > 0 && slides ? go(onSheet(place, slides.id)) : onStep(by);
    if (file && !pdf && !hasFailed) return;
    const scroll = scrollAfterStep(frame.current, place, by, isWriteUp ? 1 : PAGE_STEP);
    if (scroll !== undefined) return go({ ...place, scroll, spot: null });
    if (page + by >= 1 && page + by <= (pdf?.numPages ?? 0))
      return go({ ...onSheet(place, place.sheetId, page + by), scroll: by > 0 ? null : 1 });
    return by > 0 ? onStep(1) : go(onSheet(place, null));
  }

  useKeys({
    ArrowRight: () => advance(1),
    PageDown: () => advance(1),
    ArrowLeft: () => advance(-1),
    PageUp: () => advance(-1),
    Escape: place.spot ? () => onPoint?.(null) : undefined,
  });

  const hasSheet = Boolean(file) || isWriteUp;
  return (
    <>
      <SheetBar meeting={meeting} talk={talk} page={page} pageCount={pdf?.numPages} />
      <div className="stage" data-split={(hasSheet && question && true) || undefined}>
        {hasSheet && (
          <Frame
            key={place.sheetId}
            ref={frame}
            label={file?.name ?? t("writeUp")}
            place={place}
            onScroll={isLeader ? (scroll) => go({ ...place, scroll, spot: null }) : undefined}
          >
            {isWriteUp && (
              <WriteUp talk={talk} quote={passage && question?.quote} spot={place.spot} onPoint={onPoint} />
            )}
            {pdf && <PdfPage pdf={pdf} number={page} passage={passage} spot={place.spot} onPoint={onPoint} />}
            {file && !pdf && (
              <p className="m-auto p-6 text-faint">{t(hasFailed ? "cannotOpen" : "opening")}</p>
            )}
          </Frame>
        )}
        {question && (
          <StagedQuestion
            meeting={meeting}
            question={question}
            isBesideMark={Boolean(passage?.rects.length)}
            onNext={() => onStep(1)}
          />
        )}
        {!question && !hasSheet && (
          <Opening session={meeting.agenda.session} talks={[talk]} joinCode={joinCode} />
        )}
      </div>
    </>
  );
}
