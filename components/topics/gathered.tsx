import { useTranslations } from "next-intl";
import { NoteRows } from "@/components/notes/note-rows";
import { MoreLink } from "@/components/ui/more-link";
import { Rows, Section } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import type { TopicView } from "@/lib/server/topics/read";

type Notes = TopicView["notes"];

function Remarks({ title, notes, kind }: { title: string; notes: Notes; kind: "takeaways" | "questions" }) {
  const t = useTranslations("common");
  const remarks = notes.flatMap((note) => note[kind].map((remark) => ({ ...remark, note })));
  return (
    remarks.length > 0 && (
      <Section title={title}>
        <Rows>
          {remarks.map(({ id, bodyHtml, note }) => (
            <li key={id}>
              <Prose html={bodyHtml} lang={note.language} />
              <a
                href={paths.remark(note.id, id)}
                className="mt-1 line-clamp-1 text-sm text-faint hover:text-accent"
              >
                {showMath(note.title) ?? t("untitled")}
              </a>
            </li>
          ))}
        </Rows>
      </Section>
    )
  );
}

/** What a topic collects by itself from the notes that are tagged with it. */
export function Gathered({ topic: { id, notes, nextCursor } }: { topic: TopicView }) {
  const t = useTranslations();
  return (
    <>
      <Section title={t("topics.talks")} hint={notes.length === 0 && t("topics.noTalks")}>
        {notes.length > 0 && <NoteRows notes={notes} />}
        <MoreLink path={paths.note(id)} cursor={nextCursor} />
      </Section>
      <Remarks title={t("topics.takeaways")} notes={notes} kind="takeaways" />
      <Remarks title={t("topics.openQuestions")} notes={notes} kind="questions" />
    </>
  );
}
