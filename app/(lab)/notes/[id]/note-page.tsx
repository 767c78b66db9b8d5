import { getTranslations } from "next-intl/server";
import { NoteContents } from "@/components/notes/contents";
import { NoteBody } from "@/components/notes/note-body";
import { NoteHeader } from "@/components/notes/note-header";
import { NoteRows } from "@/components/notes/note-rows";
import { Related } from "@/components/notes/related";
import { MakeTalk } from "@/components/papers/make-talk";
import { CitationTags } from "@/components/papers/paper-line";
import { ArrangeTalkItem, SessionButtons, SessionItems } from "@/components/schedule/session-controls";
import { SessionByline, type SessionInSeries } from "@/components/sessions/session-byline";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, Section } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { dateAt } from "@/lib/core/dates";
import { canWrite } from "@/lib/core/policy";
import { listBacklinks } from "@/lib/server/notes/links";
import type { NoteView } from "@/lib/server/notes/view";
import { load, signedIn } from "@/lib/web/page";
import type { ComponentProps } from "react";

type Additions = Pick<ComponentProps<typeof NoteBody>, "children" | "gathered">;

/** The page of one note. It is also the page of a session that has only this talk. */
export async function notePage(note: NoteView, session: SessionInSeries | null, additions?: Additions) {
  const { actor, lab, runtime } = await signedIn();
  const t = await getTranslations("notes");
  const today = dateAt(runtime.now(), lab.timeZone);
  const links = note.title ? (await load(listBacklinks, { title: note.title })).items : [];
  const backlinks = links.filter(({ id }) => id !== note.id);
  const controls = session && { session, actor, today };

  return (
    <Page width="site">
      {note.paper && <CitationTags paper={note.paper} />}
      {session ? (
        <SessionByline session={session} today={today} isAboveTalk />
      ) : (
        <p className="facts mb-3">{t("kind", { kind: note.kind })}</p>
      )}
      <ClientMessages key="notes" of={["discussion", "talk"]}>
        <article key={note.id} id={note.id}>
          <NoteHeader
            note={note}
            actor={actor}
            isAlone
            actions={controls && <SessionButtons {...controls} />}
          >
            {note.kind === "paper" && canWrite(actor) && <MakeTalk id={note.id} today={today} />}
            {controls && <ArrangeTalkItem talk={note} actor={actor} />}
            {controls && <SessionItems {...controls} />}
          </NoteHeader>
          {session?.introHtml && <Prose html={session.introHtml} className="mb-6 max-w-reading text-soft" />}
          <NoteContents note={note} />
          <NoteBody
            key="body"
            note={note}
            actor={actor}
            level={2}
            {...additions}
            below={
              <>
                {backlinks.length > 0 && (
                  <Section title={t("backlinks")}>
                    <NoteRows notes={backlinks} />
                  </Section>
                )}
                {note.kind !== "topic" && note.title && <Related id={note.id} />}
              </>
            }
          />
        </article>
      </ClientMessages>
    </Page>
  );
}
