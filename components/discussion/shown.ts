import { useLocale, useTimeZone } from "next-intl";
import type { Sent } from "@/components/ui/call";
import type { Language } from "@/lib/core/languages";
import { formatDate, dateAt } from "@/lib/core/dates";
import type { QuestionView, RemarkView, TakeawayView } from "@/lib/server/notes/remarks";

// A page carries only what it shows. A remark's source is fetched when someone edits it.

export interface Reader {
  language: Language;
  timeZone: string;
}

const shownRemark = (
  { id, bodyHtml, author, createdAt, editedAt, canEdit, canDelete }: RemarkView | Sent<RemarkView>,
  reader: Reader,
) => ({
  id,
  html: bodyHtml,
  author,
  // An imported remark has no author, and the day of its import would mislead.
  day: author && formatDate(dateAt(new Date(createdAt), reader.timeZone), reader.language),
  isEdited: editedAt !== null,
  canEdit,
  canDelete,
});

export function shownQuestion(question: QuestionView | Sent<QuestionView>, reader: Reader) {
  const { pointer, quote, mark, isComment, anonymous, answerHtml, answerer, seconds, seconded, comments } =
    question;
  return {
    ...shownRemark(question, reader),
    pointer,
    quote,
    mark,
    isComment,
    isAloud: question.isAloud,
    isLeftOpen: question.isLeftOpen,
    anonymous,
    answerHtml,
    answerer: answerer?.name,
    seconds,
    seconded,
    comments: comments.map((comment) => ({ ...shownRemark(comment, reader), anonymous: comment.anonymous })),
  };
}

export const shownTakeaway = (takeaway: TakeawayView | Sent<TakeawayView>, reader: Reader) => ({
  ...shownRemark(takeaway, reader),
  assignee: takeaway.assignee,
  isDone: takeaway.doneAt !== null,
});

export type ShownTakeaway = ReturnType<typeof shownTakeaway>;
export type ShownRemark = ReturnType<typeof shownRemark>;
export type ShownQuestion = ReturnType<typeof shownQuestion>;

export const useReaderSettings = (): Reader => ({ language: useLocale(), timeZone: useTimeZone() ?? "UTC" });

export const useShownQuestion = (question: Sent<QuestionView>) =>
  shownQuestion(question, useReaderSettings());
