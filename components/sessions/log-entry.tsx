import { useLocale, useTranslations } from "next-intl";
import { PaperLines } from "@/components/papers/paper-line";
import { namesOf } from "@/components/notes/presenters";
import { Prose } from "@/components/ui/prose";
import { formatDate } from "@/lib/core/dates";
import { headedFrom } from "@/lib/core/markdown/outline";
import { showMath } from "@/lib/core/plain-math";
import type { QuestionView } from "@/lib/server/notes/remarks";
import type { NoteView } from "@/lib/server/notes/view";
import type { WholeSession } from "@/lib/server/sessions/read";

// A year is a long page, so it has plain links and no client components.

export function LogEntry({ session }: { session: WholeSession }) {
  const t = useTranslations("sessions");
  const heading = [formatDate(session.date, useLocale()), session.title, session.cancelled && t("cancelled")];
  return (
    <section id={session.id} className="log-entry">
      <h2>
        <a href={session.url}>{heading.filter(Boolean).join(" · ")}</a>
      </h2>
      {session.introHtml && <Prose html={session.introHtml} />}
      {session.talks.map((talk) => (
        <LoggedTalk key={talk.id} talk={talk} />
      ))}
    </section>
  );
}

function LoggedTalk({ talk }: { talk: NoteView }) {
  const t = useTranslations();
  return (
    <article lang={talk.language ?? undefined}>
      <h3>{showMath(talk.title) ?? t("common.untitled")}</h3>
      <PaperLines note={talk} />
      <p>{namesOf(talk.presenters)}</p>
      <Prose html={headedFrom(4, talk.summaryHtml)} />
      {talk.questions.length > 0 && (
        <>
          <h4>{t("discussion.questions")}</h4>
          <ol>
            {talk.questions.map((question) => (
              <LoggedQuestion key={question.id} question={question} />
            ))}
          </ol>
        </>
      )}
      {talk.takeaways.length > 0 && (
        <>
          <h4>{t("discussion.takeaways")}</h4>
          <ul>
            {talk.takeaways.map(({ id, bodyHtml }) => (
              <li key={id} className="prose" dangerouslySetInnerHTML={{ __html: bodyHtml }} />
            ))}
          </ul>
        </>
      )}
    </article>
  );
}

function LoggedQuestion({ question: { bodyHtml, answerHtml, comments } }: { question: QuestionView }) {
  return (
    <li>
      <Prose html={bodyHtml} />
      {answerHtml && <Prose html={answerHtml} className="logged-answer" />}
      {comments.map(({ id, author, bodyHtml }) => (
        <div key={id} className="logged-comment">
          {author && <b>{author.name}</b>}
          <Prose html={bodyHtml} />
        </div>
      ))}
    </li>
  );
}
