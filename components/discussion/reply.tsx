import { useTranslations } from "next-intl";
import { call } from "@/components/ui/call";
import { Composer } from "./composer";
import { draftNames, useOpening } from "./draft-key";

export const useReplying = (questionId: string) => useOpening(draftNames.reply(questionId));

interface ReplyComposerProps {
  question: { id: string; anonymous: boolean; canEdit: boolean };
  reply: ReturnType<typeof useReplying>;
}

export function ReplyComposer({ question: { id, anonymous, canEdit }, reply }: ReplyComposerProps) {
  const t = useTranslations("discussion");
  if (!reply.isOpen) return null;
  return (
    <Composer
      name={draftNames.reply(id)}
      label={t("comment")}
      placeholder={anonymous && canEdit ? t("nameStaysHidden") : undefined}
      submitLabel={t("post")}
      send={(remark) => call("comment.add", { ...remark, questionId: id })}
      opening={reply}
    />
  );
}
