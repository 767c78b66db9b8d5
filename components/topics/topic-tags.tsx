"use client";

import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { StayOpen } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { useAnswer } from "@/components/ui/use-answer";
import { LIMITS } from "@/lib/core/limits";
import { showMath } from "@/lib/core/plain-math";
import type { Topic } from "./topic-links";

/** Tags a note with a topic that the lab has, or with a new one. */
export function TopicTags({ noteId, topics }: { noteId: string; topics: Topic[] }) {
  const t = useTranslations("talk");
  const known = useAnswer("topic.list", { limit: LIMITS.pageSize }).result?.items ?? [];
  const taken = [noteId, ...topics.map(({ id }) => id)];

  return (
    <StayOpen>
      <Form
        operation="topic.tag"
        values={{ noteId }}
        resets
        className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-2"
      >
        <TextField
          name="title"
          label={t("topic")}
          hideLabel
          placeholder={t("topic")}
          list="topics"
          autoComplete="off"
          required
          maxLength={LIMITS.title}
        />
        <Submit>{t("tag")}</Submit>
      </Form>
      <datalist id="topics">
        {known.map(({ id, title }) => title && !taken.includes(id) && <option key={id} value={title} />)}
      </datalist>
      <ul className="mt-3 empty:hidden">
        {topics.map(({ id, title }) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <span className="chip">{showMath(title)}</span>
            <ActionButton
              look="tool"
              aria-label={t("untag", { title: title ?? "" })}
              action={{ operation: "topic.untag", input: { noteId, topicId: id } }}
            >
              <Icon name="close" />
            </ActionButton>
          </li>
        ))}
      </ul>
    </StayOpen>
  );
}
