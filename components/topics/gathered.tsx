// What a topic collects by itself from the notes that are tagged with it.
import { useTranslations } from "next-intl";
import { NoteRows } from "@/components/notes/note-rows";
import { MoreLink } from "@/components/ui/more-link";
import { Section } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { TopicView } from "@/lib/server/topics/read";

export function TaggedNotes({ topic: { id, notes, nextCursor } }: { topic: TopicView }) {
  const t = useTranslations("topics");
  return (
    <Section title={t("talks")} hint={notes.length === 0 && t("noTalks")}>
      {notes.length > 0 && <NoteRows notes={notes} />}
      <MoreLink path={paths.note(id)} cursor={nextCursor} />
    </Section>
  );
}

/** Further items for the topic's own list, each with the talk that it is from. */
export function GatheredRemarks({ topic, kind }: { topic: TopicView; kind: "takeaways" | "questions" }) {
  const t = useTranslations("common");
  return topic.notes.flatMap((note) =>
    note[kind].map(({ id, bodyHtml }) => (
      <li key={id}>
        <Prose html={bodyHtml} lang={note.language} />
        <a
          href={paths.remark(note.id, id)}
          className="mt-0.5 line-clamp-1 text-sm text-faint hover:text-accent"
        >
          {showMath(note.title) ?? t("untitled")}
        </a>
      </li>
    )),
  );
}
