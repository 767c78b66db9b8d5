"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Composer } from "@/components/discussion/composer";
import { Place } from "@/components/discussion/context";
import { useOpening } from "@/components/discussion/draft-key";
import { Thread } from "@/components/discussion/question";
import { shownQuestion, useReaderSettings } from "@/components/discussion/shown";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import type { SuggestionView } from "@/lib/server/papers/suggestions";

interface SuggestionThreadProps {
  paperId: string;
  thread: SuggestionView["thread"];
  canWrite: boolean;
  /** What stands before its button, in the same row, and after it. */
  before: ReactNode;
  after: ReactNode;
}

export function SuggestionThread({ paperId, thread, canWrite, before, after }: SuggestionThreadProps) {
  const t = useTranslations("choosing");
  const reader = useReaderSettings();
  const name = `suggestion-${paperId}`;
  const { isOpen, open, close } = useOpening(name);
  const count = thread.reduce((sum, { comments }) => sum + 1 + comments.length, 0);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-5">
        {before}
        {(canWrite || count > 0) && (
          <Button look="quiet" aria-expanded={isOpen} onClick={isOpen ? close : open}>
            {t("comments", { count })}
          </Button>
        )}
        {after}
      </div>
      {isOpen && (
        <div className="mt-1 mb-2 border-l pl-4">
          {thread.map((comment) => (
            <Place key={comment.id} value={{ noteId: comment.noteId, canWrite }}>
              <div className="py-1">
                <Thread question={shownQuestion(comment, reader)} />
              </div>
            </Place>
          ))}
          {canWrite && (
            <Composer
              isOneLine
              name={name}
              label={t("comment")}
              placeholder={t("comment")}
              submitLabel={t("send")}
              send={(remark) => call("suggestion.comment", { ...remark, paperId })}
            />
          )}
        </div>
      )}
    </>
  );
}
